/** Spellings that differ whatever the language of the sentence around them. */
import type { Place } from './language';

const KATAKANA = /^[\p{sc=Katakana}ー・ ]+$/u;

/**
 * Whether `wanted` is surely the same word as the one at that place: in the other width, or in katakana with other
 * long-vowel marks or dots. Katakana beside it may make it part of another word, as メモリ is of メモリアル.
 */
export function isSameInAnyScript({ text, start, end }: Place, wanted: string): boolean {
  const found = text.slice(start, end).normalize('NFKC');
  if (found === wanted.normalize('NFKC')) return true;
  const bare = (word: string): string => word.replace(/[ー・ ]/g, '');
  const isJoined = [text[start - 1], text[end]].some((beside) => /[\p{sc=Katakana}ー]/u.test(beside ?? ''));
  return KATAKANA.test(found) && bare(found) === bare(wanted) && !isJoined;
}
