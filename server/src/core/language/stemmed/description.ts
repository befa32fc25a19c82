import type { StemmedCode } from './stemmers';

/**
 * What `stemmedLanguage` makes a language of. A list is words in lower case, with spaces between them. A table is one
 * of `Endings`, and like the lists is written without the letters that `optionalLetters` folds away.
 */
export interface Description {
  code: StemmedCode;
  functionWords: string;
  /** Those after which only a noun or its adjective can come. */
  determiners?: string;
  /** Those after which a word is a verb. */
  beforeVerbs?: string;
  /** Those before which a word that opens a sentence is a command, where its capital cannot show it. */
  afterCommands?: string;
  /** A word with such an ending is a participle after one of the `auxiliaries`. */
  participles?: { auxiliaries: string; ending: RegExp };
  /** Words that are as often no noun. They count as one only after a determiner or one of `after`, or on their own. */
  homographs?: { words: string; after?: string };
  /** Words that look like a form of another, or like an acronym, but mostly are not. */
  wordsOfTheirOwn: string;
  /** Pairs of words, with commas between the pairs, that have lost their own meanings. A star is any ending. */
  idioms?: string;
  /** The table for nouns, and for the adjectives that agree with them in a term. */
  nouns: string;
  /** The table of the forms that count in a phrase, but alone are other words, unless `nouns` has a more specific row. */
  lookalikes?: string;
  /** The table of the plurals that are safe to write, since a noun's ending shows which one it takes. */
  plainPlurals?: string;
  /** The table for verbs and genders. These forms are often other words, so only an avoided term is sought in them. */
  verbs: string;
  /** The table for the derivations that the stemmer misses. */
  derivations?: string;
  unchangedStems?: (stem: string) => string[];
  /** The same for verbs, if theirs change in more ways. */
  unchangedVerbStems?: (stem: string) => string[];
  /** For a language whose suffixes pile up, so that no table can list them. */
  suffixes?: {
    /** With `isAny`, also by the suffixes that often make other words. */
    basesOf: (word: string, isAny: boolean) => string[];
    singularsOf: (word: string, isInPhrase: boolean) => string[];
    /** Whether the suffixes could stand on some word, but not on this term. */
    isLookalike: (word: string, term: string) => boolean;
    /** The name with the suffixes that the term has in the written word. Undefined if they cannot be told. */
    withSuffixesOf: (written: string, term: string, name: string, apostrophe?: string) => string | undefined;
  };
  /** A shorter word is not taken for the singular of a listed one: "Liste" is not the plural of "List". */
  shortestSingular?: number;
  /** With an ending, a shorter term is too often another word to be clear. */
  shortestClearStem?: number;
  /** Pairs such as `ё=е`: writers may put the second for the first, and it stays the same word. */
  optionalLetters?: string;
  /** More such pairs, which only a team's rule tells apart. */
  spellings?: string;
  /** Such a language keeps an accent for the stress or the sound, and its own nouns are known by their endings. */
  isRomance?: boolean;
  /** The letters that show the stress, which an ending may move. */
  stressedLetters?: string;
  articles?: Articles;
  capitalisesNouns?: boolean;
  isCyrillic?: boolean;
  /** What an apostrophe inside a word does: end an article, as in "l'API", or start a suffix, as in "API'ler". */
  apostrophe?: 'elision' | 'suffix';
  /** Words in lower case that a hyphen joins to a term in prose. */
  affixes?: string;
  /** For a language in which the first letters of a word change case together. */
  capitalize?: (text: string) => string;
}

interface Articles {
  /** Rows with semicolons between them. Each has the forms of one word, with commas between them. */
  masculine: string;
  feminine: string;
  /** Which of a row's forms stands before a word. Undefined if its letters do not show. */
  formBefore: (word: string) => number | undefined;
  /** A guess by the ending, for where the article shows no gender. */
  looksFeminine: (word: string) => boolean;
}
