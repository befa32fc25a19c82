import type { Place } from '../language';

/** What a language knows of which spellings are one word. Words are given in lower case, and `letters` have no hyphen or space. */
export interface VariantRules {
  /** The same for all spellings and inflections of a word, and for a few other words. A compound's is its first word and the key of its last. */
  keyOf: (letters: string) => string;
  /** The same for "colour" and "color". */
  commonSpellingOf: (letters: string) => string;
  /** What a word may be an inflection of, if the project has that too. `before` is the rest of its compound, if any. */
  basesOf: (word: string, before: string) => string[];
  /** Whether it is a word of the language, or is made of such words, and so needs no capital. */
  isOrdinary: (word: string) => boolean;
  /** Whether the sentence is about the word itself: "also called frontend". */
  isSpokenOf: (place: Place) => boolean;
  /** Whether a name in lower case can be told from a command or a value. */
  judgesLowerCase: boolean;
  /** Whether the parts mean the same with a hyphen between them as with nothing. */
  closesUp: (parts: string[]) => boolean;
  /** For a language in which a compound may have a space. */
  openCompounds?: {
    mayOpen: (word: string) => boolean;
    mayEnd: (word: string) => boolean;
    /** Whether the two words at that place are one compound, and do not merely stand side by side. */
    standsAt: (place: Place, first: string, last: string) => boolean;
    /** Whether the two words make sense as they stand, and no dictionary says that their closed form means the same. */
    isFreePhrase: (words: string) => boolean;
    /** Whether the compound is shown to name a thing, and not to describe one as in "client-side code". */
    standsAsNoun: (place: Place) => boolean;
  };
}
