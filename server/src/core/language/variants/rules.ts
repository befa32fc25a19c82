import type { Place } from '../language';

/** What a language knows of which spellings are one word. Words are given in lower case, and `letters` have no hyphen or space. */
export interface VariantRules {
  /**
   * A key that all spellings and inflections of a word share, as a few other words may. A compound's key is its first
   * word and the key of its last.
   */
  keyOf: (letters: string) => string;
  /** A key that "colour" and "color" share. */
  commonSpellingOf: (letters: string) => string;
  /**
   * The words that this may be an inflection of, which count only if the project uses them. `before` is the rest of its
   * compound, if any.
   */
  basesOf: (word: string, before: string) => string[];
  /** Whether it is a word of the language, or is made of such words, and so needs no capital. */
  isOrdinary: (word: string) => boolean;
  /** Whether the sentence is about the word itself: "also called frontend". */
  isSpokenOf: (place: Place) => boolean;
  /** Whether a name in lower case can be distinguished from a command or a value. */
  judgesLowerCase: boolean;
  /** Whether the parts mean the same with a hyphen between them as with nothing. */
  closesUp: (parts: string[]) => boolean;
  /** For a language in which a compound may have a space. */
  openCompounds?: {
    mayOpen: (word: string) => boolean;
    mayEnd: (word: string) => boolean;
    /** Whether the two words at the place are one compound, and not merely adjacent. */
    standsAt: (place: Place, first: string, last: string) => boolean;
    /** Whether the two words make sense as an ordinary phrase, and their closed form is not in the dictionary. */
    isFreePhrase: (words: string) => boolean;
    /** Whether the compound clearly names a thing, and does not describe one as in "client-side code". */
    standsAsNoun: (place: Place) => boolean;
  };
}
