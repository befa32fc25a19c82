/** Splits terms and text into words, for the matching that goes word by word. */
import { isWordAt } from '../text/characters';
import type { Span } from '../text/span';
import { gapBetween } from './automaton';

export interface Phrase {
  words: string[];
  /** The joints that may follow each word but the last, as `jointBetween` gives them. */
  joints: string[][];
}

export const SPACE = ' ';
/** A longer run of letters is data, and a longer joint is no part of a term. */
const LONGEST_WORD = 60;
const LONGEST_JOINT = 5;

export function wordsIn(text: string, from = 0, to = text.length): Span[] {
  const words: Span[] = [];
  for (let end = from; end < to; end++) {
    const start = end;
    while (end < to && isWordAt(text, end)) end++;
    if (end > start && end - start <= LONGEST_WORD) words.push({ start, end });
  }
  return words;
}

/** What joins two words: a space for any separator that a term may have, or else the signs between them. */
export function jointBetween(text: string, before: Span, after: Span): string {
  if (gapBetween(text, before.end, after.start) === 1) return SPACE;
  return after.start - before.end > LONGEST_JOINT ? '\n' : text.slice(before.end, after.start).replace('’', "'");
}

/**
 * The phrases of a term: itself, and itself without a part in brackets. A term that starts or ends in a sign, as `C++`
 * does, has none.
 */
export function phrasesOf(term: string): Phrase[] {
  const texts = term.includes(' (') ? [term, term.replace(/ \([^()]*\)(?= )/, '')] : [term];
  return [...new Set(texts)].flatMap((text) => {
    const spans = wordsIn(text);
    if (spans[0]?.start !== 0 || spans.at(-1)!.end !== text.length) return [];
    const joints = spans.slice(1).map((span, index) => jointBetween(text, spans[index]!, span));
    return {
      words: spans.map(({ start, end }) => text.slice(start, end)),
      // "Bleu/vert" is also written "bleu-vert".
      joints: joints.map((joint) => (joint === '/' ? [joint, SPACE] : [joint])),
    };
  });
}
