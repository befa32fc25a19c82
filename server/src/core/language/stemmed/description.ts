import type { StemmedCode } from './stemmers';

/**
 * What `stemmedLanguage` makes a language of. A list is words in lower case, with spaces between them. A table is one
 * of `Endings`, and like the lists is written without the letters that `optionalLetters` folds away.
 */
export interface Description {
  code: StemmedCode;
  functionWords: string;
  /** Those after which only a noun or its adjective can come. */
  determiners: string;
  /** Those after which a word is a verb. */
  beforeVerbs: string;
  /** Words that look like a form of another, or like an acronym, but mostly are not. */
  wordsOfTheirOwn: string;
  /** Pairs of words, with commas between the pairs, in which the second has lost its meaning. */
  idioms?: string;
  /** The table for nouns, and for the adjectives that agree with them in a term. */
  nouns: string;
  /** The table for verbs and genders. These forms are often other words, so only an avoided term is sought in them. */
  verbs: string;
  /** The table for the derivations that the stemmer misses. */
  derivations?: string;
  unchangedStems?: (stem: string) => string[];
  /** For a language whose suffixes pile up, so that no table can list them. */
  suffixes?: {
    basesOf: (word: string) => string[];
    singularsOf: (word: string, isInPhrase: boolean) => string[];
  };
  /** A shorter word is not taken for the singular of a listed one: "Liste" is not the plural of "List". */
  shortestSingular?: number;
  /** With an ending, a shorter term is too often another word to be clear. */
  shortestClearStem?: number;
  /** Pairs such as `ё=е`: writers may put the second for the first, and it stays the same word. */
  optionalLetters?: string;
  /** More such pairs, which only a team's rule tells apart. */
  spellings?: string;
  /** Whether the plural is all that a noun's ending shows, so that a replacement can be given one. */
  inflectsOnlyForNumber?: boolean;
  capitalisesNouns?: boolean;
  isCyrillic?: boolean;
  /** What an apostrophe inside a word does: end an article, as in "l'API", or start a suffix, as in "API'ler". */
  apostrophe?: 'elision' | 'suffix';
  /** Words in lower case that a hyphen joins to a term in prose. */
  affixes?: string;
  /** For a language in which the first letters of a word change case together. */
  capitalize?: (text: string) => string;
}
