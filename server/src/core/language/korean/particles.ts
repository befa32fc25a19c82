/** The particles and other endings that Korean attaches to a noun. */
import { wordSet } from '../../text/fold';
import { lazy } from '../../text/lazy';
import type { Span } from '../../text/span';
import * as words from './words';

const MOST_STACKED = 3;
/** The most syllables that a noun's particles have together. */
export const LONGEST_ENDING = 12;

const endings = lazy(() => {
  const joined = (stems: string[], tails: string): string =>
    stems.flatMap((stem) => tails.split(' ').map((tail) => stem + tail)).join(' ');
  const copulas = `${words.COPULAS} ${words.COPULAS.replace(/(?<!\S)이/g, '')} ${words.FULL_COPULAS} 이에요 예요`;
  const tensed = `${joined(['이었', '였'], words.AFTER_PAST)} ${joined(['이어', '여'], words.AFTER_LINK)}`;
  return { inner: wordSet(words.INNER_PARTICLES), last: wordSet(`${words.LAST_PARTICLES} ${copulas} ${tensed}`) };
});

/** Whether the text is nothing but particles and the copula: 를, 들에게는, 입니다. */
export function isEnding(text: string, stacked = 0): boolean {
  const { inner, last } = endings();
  if (inner.has(text) || last.has(text)) return true;
  if (stacked === MOST_STACKED) return false;
  for (let cut = 1; cut < Math.min(text.length, LONGEST_ENDING); cut++)
    if (inner.has(text.slice(0, cut)) && isEnding(text.slice(cut), stacked + 1)) return true;
  return false;
}

/**
 * The words of a text without their particles. With no dictionary this is a guess, since 결과 ends like 사과와. So a word in
 * Hangul keeps at least two syllables.
 */
export function koreanWordsOf(text: string): Span[] {
  return Array.from(text.matchAll(/[\p{L}\p{M}\p{Nd}]+/gu), ({ 0: word, index: start }) => {
    let length = Math.max(/^[가-힣]/.test(word) ? 2 : 1, word.length - LONGEST_ENDING);
    while (length < word.length && !isEnding(word.slice(length))) length++;
    return { start, end: start + Math.min(length, word.length) };
  });
}
