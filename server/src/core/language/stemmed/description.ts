import type { StemmedCode } from './stemmers';

/**
 * The data from which `stemmedLanguage` builds a language. A list is words in lower case, with spaces between them. A
 * table has the syntax of `Endings`. Both are written with the plain letters that `optionalLetters` folds to.
 */
export interface Description {
  code: StemmedCode;
  functionWords: string;
  /** Words that only a noun or its adjective can follow. */
  determiners?: string;
  /** Words that a verb follows. */
  beforeVerbs?: string;
  /** Words that show that the first word of a sentence, just before them, is a command: "Buchen Sie". */
  afterCommands?: string;
  /** A word with such an ending is a participle after one of the `auxiliaries`. */
  participles?: { auxiliaries: string; ending: RegExp };
  /**
   * Words that are often not nouns. They count as nouns only after a determiner or a word of `after`, or on their own.
   */
  homographs?: { words: string; after?: string };
  /** Words that look like a form of another, or like an acronym, but mostly are not. */
  wordsOfTheirOwn: string;
  /** Two-word idioms, separated by commas, in which the words lose their own meanings. A star is any ending. */
  idioms?: string;
  /** The table for nouns, and for the adjectives that agree with them in a term. */
  nouns: string;
  /**
   * The table of forms that count inside a phrase, but are different words on their own. A more specific row of `nouns`
   * overrides it.
   */
  lookalikes?: string;
  /** The table of the plurals that are safe to write, since a noun's ending shows which one it takes. */
  plainPlurals?: string;
  /** The table for verbs and genders. These forms are often other words, so they are matched only for avoided terms. */
  verbs: string;
  /** The table for the derivations that the stemmer misses. */
  derivations?: string;
  unchangedStems?: (stem: string) => string[];
  /** Like `unchangedStems`, for a language whose verb stems change in more ways. */
  unchangedVerbStems?: (stem: string) => string[];
  /** For a language whose suffixes pile up, so that no table can list them. */
  suffixes?: {
    /** The words that this may be a form of. With `isAny`, suffixes that often make other words are removed too. */
    basesOf: (word: string, isAny: boolean) => string[];
    singularsOf: (word: string, isInPhrase: boolean) => string[];
    /** Whether the word only looks like a form of the term, because this term cannot take those suffixes. */
    isLookalike: (word: string, term: string) => boolean;
    /** The name with the suffixes that the term has in the written word. Undefined if they cannot be worked out. */
    withSuffixesOf: (written: string, term: string, name: string, apostrophe?: string) => string | undefined;
  };
  /** A shorter word is not taken for the singular of a listed one: "Liste" is not the plural of "List". */
  shortestSingular?: number;
  /** An inflected form of a shorter term is too often another word to be a clear mention. */
  shortestClearStem?: number;
  /** Pairs such as `ё=е`: writers may put the second for the first, and it stays the same word. */
  optionalLetters?: string;
  /** More such pairs. These match as different words, but a rule that swaps them counts as a respelling. */
  spellings?: string;
  /** In a Romance language, accents mark stress or sound, and native nouns can be recognised by their endings. */
  isRomance?: boolean;
  /** The letters that show the stress, which an ending may move. */
  stressedLetters?: string;
  articles?: Articles;
  capitalisesNouns?: boolean;
  isCyrillic?: boolean;
  /** What an apostrophe inside a word does: end an article, as in "l'API", or start a suffix, as in "API'ler". */
  apostrophe?: 'elision' | 'suffix';
  /** Affixes, in lower case, that prose joins to a term with a hyphen. */
  affixes?: string;
  /** For a language in which the first letters of a word change case together. */
  capitalize?: (text: string) => string;
}

interface Articles {
  /** Rows with semicolons between them. Each has the forms of one word, with commas between them. */
  masculine: string;
  feminine: string;
  /** The index in a row of the form that goes before a word. Undefined if the word's spelling does not show it. */
  formBefore: (word: string) => number | undefined;
  /** Guesses the gender from the ending, for use when the article shows none. */
  looksFeminine: (word: string) => boolean;
}
