import type { Span } from '../../text/span';

/**
 * Finds what may be terms in a language that has no dictionary here. It learns which words are nouns from the project's
 * own sentences, so it sees them all twice. A text is that of a `Place`.
 */
export interface TermFinder {
  learn?: (text: string) => void;
  /** Once it has seen all. It yields between small steps. */
  conclude?: () => Generator<void>;
  phrasesIn: (text: string) => NounPhrase[];
}

export interface NounPhrase extends Span {
  /** One for each word, and the same for all its forms. */
  keys: string[];
  /** 1 for the form that a dictionary would list, less for a plural, and 0 for one that cannot be a name. */
  fitness: number;
  /** How many of its words every program or manual has. Linking words count among them. */
  genericWords: number;
  /** Whether the words around it show that it is a noun, and all of its phrase. */
  isWhole: boolean;
}
