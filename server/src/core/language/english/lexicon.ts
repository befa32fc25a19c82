/**
 * What WordNet knows of a word in its plain form. A line of the lexicon holds the word; a count of uses and a count of
 * meanings for each open class; and the phrases that it is in, with `_` for itself: `bill 33,10,3,3,0,0,0,0|_ of sale`.
 */
import { LEXICON } from '#built/lexicon-text';
import { byWord } from '../../text/by-word';
import { firstLineFrom } from '../../text/sorted-lines';

export const OPEN_CLASSES = ['noun', 'verb', 'adjective', 'adverb'] as const;

export type OpenClass = (typeof OPEN_CLASSES)[number];

export interface LexiconEntry {
  /** Roughly how often the word is used in each class. */
  weights: Record<OpenClass, number>;
  meanings: Record<OpenClass, number>;
}

/** Undefined for a word that has no open class, is inflected, or is unknown. */
export const entryOf: (word: string) => LexiconEntry | undefined = byWord(findEntry);

function findEntry(word: string): LexiconEntry | undefined {
  const counts = fieldsOf(word)[0]?.split(',').map(Number) ?? [];
  if (counts.length < 2 * OPEN_CLASSES.length) return undefined;
  const byClass = (count: (column: number) => number): Record<OpenClass, number> => ({
    noun: count(0),
    verb: count(2),
    adjective: count(4),
    adverb: count(6),
  });
  return {
    weights: byClass((column) => counts[column]! + counts[column + 1]!),
    meanings: byClass((column) => counts[column + 1]!),
  };
}

/**
 * The phrases that a word is in. `>` marks a phrase that is a verb, and `=` one that names a kind of the word, as a
 * phone bill is a kind of bill.
 */
export function listedPhrasesOf(word: string): string[] {
  return fieldsOf(word).slice(1);
}

function fieldsOf(word: string): string[] {
  const line = firstLineFrom(LEXICON, `${word} `);
  return line.startsWith(`${word} `) ? line.slice(word.length + 1).split('|') : [];
}
