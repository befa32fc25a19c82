import type { Span } from '../../text/span';

/**
 * Finds possible terms in a language for which we have no dictionary. It learns which words are nouns from the
 * project's own sentences, so each text goes first to `learn` and later to `phrasesIn`. A text is that of a `Place`.
 */
export interface TermFinder {
  learn?: (text: string) => void;
  /** Called once `learn` has seen every text. It yields between small steps. */
  conclude?: () => Generator<void>;
  phrasesIn: (text: string) => NounPhrase[];
}

export interface NounPhrase extends Span {
  /** A key for each word, which all forms of that word share. */
  keys: string[];
  /**
   * How well this form would serve as a name: 1 for the dictionary form, less for a plural, and 0 if it cannot be one.
   */
  fitness: number;
  /** How many of its words are common to all programs and manuals. Linking words count too. */
  genericWords: number;
  /** Whether its neighbours show that it is a complete noun phrase. */
  isWhole: boolean;
}
