/** What Korean writes on to the end of a noun. */
import { wordSet } from '../../text/fold';
import type { Span } from '../../text/span';
import { COPULAS, INNER_PARTICLES, LAST_PARTICLES } from './words';

const MOST_STACKED = 3;
const LONGEST_ENDING = 12;

let endings: Record<'inner' | 'last', ReadonlySet<string>> | undefined;

/** Whether the text is nothing but particles and the copula: 를, 들에게는, 입니다. */
export function isEnding(text: string, stacked = 0): boolean {
  const { inner, last } = (endings ??= {
    inner: wordSet(INNER_PARTICLES),
    last: wordSet(`${LAST_PARTICLES} ${COPULAS} ${COPULAS.replace(/(?<!\S)이/g, '')}`),
  });
  if (inner.has(text) || last.has(text)) return true;
  if (stacked === MOST_STACKED) return false;
  for (let cut = 1; cut < Math.min(text.length, LONGEST_ENDING); cut++)
    if (inner.has(text.slice(0, cut)) && isEnding(text.slice(cut), stacked + 1)) return true;
  return false;
}

/** Without a dictionary this is a guess: 결과 ends as 사과와 does. So what is left has two syllables, or is not in Hangul. */
export function koreanWordsOf(text: string): Span[] {
  return Array.from(text.matchAll(/[\p{L}\p{M}\p{Nd}]+/gu), ({ 0: word, index: start }) => {
    let length = Math.max(/^[가-힣]/.test(word) ? 2 : 1, word.length - LONGEST_ENDING);
    while (length < word.length && !isEnding(word.slice(length))) length++;
    return { start, end: start + Math.min(length, word.length) };
  });
}
