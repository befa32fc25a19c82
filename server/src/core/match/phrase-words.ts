/** Terms and text as rows of words, for the matching that goes word by word. */
import { isWordAt } from '../text/characters';
import type { Span } from '../text/span';
import { gapBetween } from './automaton';

export interface Phrase {
  words: string[];
  /** What may stand after each word but the last, as `jointBetween` gives it. */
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

/** A space for whatever separates the words of a term, or else the signs that stand there. */
export function jointBetween(text: string, before: Span, after: Span): string {
  if (gapBetween(text, before.end, after.start) === 1) return SPACE;
  return after.start - before.end > LONGEST_JOINT ? '\n' : text.slice(before.end, after.start).replace('’', "'");
}

/** The term, and the term without what it says in brackets. None for one that starts or ends in a sign, as `C++` does. */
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
