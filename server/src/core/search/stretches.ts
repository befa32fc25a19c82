/**
 * Finds the few parts of a result that may have the query's words. Skipping the rest is much faster than tokenizing it.
 */
import type { Span } from '../text/span';
import type { Phrase } from './search-index';
import type { WordTable } from './word-table';

const CLUE_LETTERS = 3;
/** A letter's low bits are the same in either case. */
const LETTER_BITS = 5;
const CLUES = 1 << (CLUE_LETTERS * LETTER_BITS);
const SPACE = 0x20;
const UNDERSCORE = 0x5f;
const LAST_ASCII = 0x7f;

/**
 * Returns a function that gives the stretches of a text that may contain these phrases. Text between two spaces is kept
 * if it has a clue: the first letters of a sought word, or a non-ASCII character, which may spell one differently.
 */
export function stretchFinder(words: WordTable, phrases: Phrase[]): (text: string, within: Span) => Span[] {
  const clues = new Uint8Array(CLUES);
  let longestGap = 1;
  for (const { ids, gap } of phrases.flat()) {
    for (const id of ids) addClue(clues, words.plain[id]!);
    longestGap = Math.max(longestGap, gap);
  }
  return (text, within) => stretchesIn(text, within, clues, longestGap);
}

function addClue(clues: Uint8Array, word: string): void {
  const length = Math.min(word.length, CLUE_LETTERS);
  let letters = 0;
  for (let at = 0; at < length; at++) letters = followedBy(letters, word.charCodeAt(at));
  // A shorter word is a clue whatever comes before it.
  for (; letters < CLUES; letters += 1 << (length * LETTER_BITS)) clues[letters] = 1;
}

function stretchesIn(text: string, { start, end }: Span, clues: Uint8Array, longestGap: number): Span[] {
  const stretches: Span[] = [];
  let letters = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    // The index holds `user_name` as "username" too.
    if (code === UNDERSCORE) continue;
    letters = followedBy(letters, code);
    if (clues[letters] === 0 && code <= LAST_ASCII) continue;
    let from = at;
    while (from > start && text.charCodeAt(from - 1) > SPACE) from--;
    while (at < end && text.charCodeAt(at) > SPACE) at++;
    const last = stretches.at(-1);
    if (last && !holdsWords(text, last.end, from, longestGap)) last.end = at;
    else stretches.push({ start: from, end: at });
  }
  return stretches;
}

/** Whether there are surely this many words, so that no phrase reaches across. */
function holdsWords(text: string, start: number, end: number, count: number): boolean {
  for (let at = start, left = count; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code < 0x61 || code > 0x7a) continue;
    if (--left === 0) return true;
    while (at < end && text.charCodeAt(at) > SPACE) at++;
  }
  return false;
}

/** The last few letters, as one number. */
function followedBy(letters: number, code: number): number {
  return ((letters << LETTER_BITS) | (code & ((1 << LETTER_BITS) - 1))) & (CLUES - 1);
}
