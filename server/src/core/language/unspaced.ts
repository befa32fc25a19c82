/**
 * Where words start and end when spaces do not show it. This goes by the script, so a Japanese line in an English file
 * is cut as it is in a Japanese one.
 */
import type { Span } from '../text/span';
import { followsKoreanNoun } from './korean/search';
import { segmentsOf } from './segments';

/** A word as it was typed, and the part of it before any particles. */
export interface TypedWord extends Span {
  stemEnd: number;
}

const HANGUL = /^\p{sc=Hangul}/u;
const HIRAGANA = /^\p{sc=Hiragana}/u;
const KATAKANA = /^[\p{sc=Katakana}ー]+$/u;
/** No particles are longer, all together. */
const LONGEST_ENDING = 12;

/** The offsets at which a word may start or end, in a run of letters of one script. In doubt, it may. */
export function wordEdgesIn(run: string): number[] {
  if (HANGUL.test(run)) return [0, ...nounEndsIn(run), run.length];
  // Hiragana spell endings and particles, which a dictionary cuts by their neighbours.
  if (HIRAGANA.test(run) || run.length === 1) return Array.from({ length: run.length + 1 }, (_, at) => at);
  return [0, ...segmentsOf(run).map(({ end }) => end), run.length];
}

/** The words of a query, from a run of letters with no space in it. `isAttached` is for 를 in `API를`. */
export function typedWordsIn(run: string, isAttached: boolean): TypedWord[] {
  if (!HANGUL.test(run)) return withoutFragments(run, segmentsOf(run)).map((word) => ({ ...word, stemEnd: word.end }));
  if (isAttached && followsKoreanNoun(run)) return [];
  const ends = nounEndsIn(run);
  return [{ start: 0, end: run.length, stemEnd: ends.find((end) => end > 1) ?? ends[0] ?? run.length }];
}

function nounEndsIn(word: string): number[] {
  const ends: number[] = [];
  for (let end = Math.max(1, word.length - LONGEST_ENDING); end < word.length; end++)
    if (followsKoreanNoun(word.slice(end))) ends.push(end);
  return ends;
}

/** A borrowed word that the dictionary lacks falls into pieces of a letter or two: オブ, ザー, バ, ビリ, テ, ィ. */
function withoutFragments(run: string, segments: Span[]): Span[] {
  const isFragment = ({ start, end }: Span): boolean => end - start <= 2 && KATAKANA.test(run.slice(start, end));
  const groups: Span[][] = [];
  segments.forEach((segment, at) => {
    if (at > 0 && isFragment(segment) && isFragment(segments[at - 1]!)) groups.at(-1)!.push(segment);
    else groups.push([segment]);
  });
  return groups.flatMap((group) =>
    group.some(({ start, end }) => end - start === 1) ? { start: group[0]!.start, end: group.at(-1)!.end } : group,
  );
}
