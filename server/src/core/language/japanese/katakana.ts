/** Loan words, of which the dictionary knows few, and which are spelt with or without a long-vowel mark. */
import { runLength, scriptAt } from '../../text/cjk';
import { segmentsOf } from '../segments';

const LONG = 'ー';
/** The mark is optional after these letters, where the English word has "-er", "-or", "-ar" or "-y". */
const BEFORE_OPTIONAL_MARK = /[アカガサザタダナハバパマヤラワァャィリジシ]/;
/** In a shorter word the mark changes the meaning, as in カード and カド. */
const SHORTEST_WITHOUT_MARK = 3;
const MOST_MARKS = 3;

/** The term with each choice of its optional marks: コンテナー for コンテナ, and ユーザインタフェース for ユーザーインターフェース. */
export function otherSpellingsOf(term: string): string[] {
  if (!/[ァ-ヺｦ-ﾝ]/.test(term)) return [];
  const text = term.normalize('NFKC');
  const takesMark = (index: number): boolean =>
    BEFORE_OPTIONAL_MARK.test(text[index - 1]!) && runLength(text, index - 1, -1, 'katakana') >= SHORTEST_WITHOUT_MARK;
  const places = Array.from({ length: text.length }, (_, index) => text.length - index).filter(takesMark);
  const isPlain = (index: number): boolean => text[index] === LONG || scriptAt(text, index) !== 'katakana';
  const wordEnds = places.every(isPlain) ? [] : segmentsOf(text).map(({ end }) => end);
  let spellings = [text];
  // From the last to the first, so that the earlier places do not move.
  for (const at of places.filter((index) => isPlain(index) || wordEnds.includes(index)).slice(0, MOST_MARKS)) {
    const changed = (one: string): string =>
      one.slice(0, at) + (text[at] === LONG ? one.slice(at + 1) : LONG + one.slice(at));
    spellings = [...spellings, ...spellings.map(changed)];
  }
  return spellings.slice(1);
}

/** Whether a word can end between two letters. No word starts with a small letter, ン or ー, and none ends with ッ. */
export function canPartBetween(left: string, right: string): boolean {
  return left !== 'ッ' && !'ァィゥェォャュョッンー'.includes(right);
}
