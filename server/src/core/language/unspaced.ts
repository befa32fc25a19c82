/**
 * Where words start and end when spaces do not show it. This goes by the script, so a Japanese line in an English file
 * is cut as it is in a Japanese one.
 */
import type { Span } from '../text/span';
import { groupsOf, spanOf, withoutFragments } from './fragments';
import { languageOf } from './index';
import { LONGEST_ENDING } from './korean/particles';
import { followsKoreanNoun } from './korean/search';
import { segmentsOf } from './segments';

export interface TypedWord extends Span {
  /** A less likely reading, with more letters or fewer: 로그를 beside 로그, 請求書 beside 請求. */
  other?: Span;
}

const HANGUL = /^\p{sc=Hangul}/u;
const HAN = /^\p{sc=Han}+$/u;
const HIRAGANA = /^\p{sc=Hiragana}/u;

/** The offsets at which a word may start or end, in a run of letters of one script. Doubtful offsets are included. */
export function wordEdgesIn(run: string): number[] {
  if (HANGUL.test(run)) return [0, ...nounEndsIn(run), run.length];
  // Hiragana spells endings and particles, which the dictionary cannot cut without their context, so every offset
  // counts.
  if (HIRAGANA.test(run) || run.length === 1) return Array.from({ length: run.length + 1 }, (_, at) => at);
  return [0, ...segmentsOf(run).map(({ end }) => end), run.length];
}

/** The words of a query, from a run of letters with no space in it. `isAttached` is for 를 in `API를`. */
export function typedWordsIn(run: string, isAttached: boolean): TypedWord[] {
  if (!HANGUL.test(run)) return withoutLoneLetters(run, withoutFragments(run, segmentsOf(run)));
  if (isAttached && followsKoreanNoun(run)) return [];
  const whole = { start: 0, end: run.length };
  const ends = nounEndsIn(run);
  // A noun is seldom a single syllable: 결과 is not 결 with a particle.
  const end = ends.find((one) => one > 1);
  if (end) return [{ start: 0, end, other: whole }];
  return [ends.length ? { ...whole, other: { start: 0, end: 1 } } : whole];
}

/**
 * A single Han character says little, so it is searched for with its neighbours: 計 and 装 as one word, and 書 only after
 * 請求.
 */
function withoutLoneLetters(run: string, words: Span[]): TypedWord[] {
  const isHan = (word?: Span): word is Span => {
    const text = word ? run.slice(word.start, word.end) : '';
    return HAN.test(text) && !languageOf('zh').isFunctionWord(text);
  };
  const isLone = (word: Span): boolean => word.end - word.start === 1 && isHan(word);
  const joined = groupsOf(words, isLone).map(spanOf);
  return joined.flatMap((word, at): TypedWord[] => {
    const [before, after] = [joined[at - 1], joined[at + 1]];
    if (isLone(word)) return isHan(before) || isHan(after) ? [] : [word];
    const wider = spanOf([before, word, after].filter((one) => one === word || (one && isLone(one))) as Span[]);
    return [isHan(word) && wider.end - wider.start > word.end - word.start ? { ...word, other: wider } : word];
  });
}

function nounEndsIn(word: string): number[] {
  const ends: number[] = [];
  for (let end = Math.max(1, word.length - LONGEST_ENDING); end < word.length; end++)
    if (followsKoreanNoun(word.slice(end))) ends.push(end);
  return ends;
}
