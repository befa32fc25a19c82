/** Spellings that differ whatever the language of the sentence around them. */
import { scriptAt } from '../text/cjk';
import { termKey } from '../text/fold';
import type { Place } from './language';
import { mayBeQuoted } from './quotation';

const KATAKANA = /^[\p{sc=Katakana}ー・ ]+$/u;
/** Markup and line breaks, which can occur in the middle of a word. */
const UNSEEN = /\u200b|\s*\n\s*/g;
const REACH = 40;

/**
 * Whether `wanted` is surely the same word as the one at the place. They may differ in character width, or in
 * katakana's long-vowel marks and dots.
 */
export function isSameInAnyScript(place: Place, wanted: string): boolean {
  const found = place.text.slice(place.start, place.end).normalize('NFKC');
  const isSame = found === wanted.normalize('NFKC') || (KATAKANA.test(found) && isRespelt(found, wanted));
  return isSame && !isJoinedKatakana(place) && !mayBeQuoted(place);
}

/** Whether the two differ only in case, width, spaces, long-vowel marks and middle dots. */
export function isRespelt(one: string, other: string): boolean {
  const bare = (word: string): string => termKey(word).replace(/[ー・ ]/g, '');
  return bare(one) === bare(other);
}

/** Whether more katakana touches the term, which may then be part of another word, as メモリ is of メモリアル. */
export function isJoinedKatakana({ text, start, end }: Place): boolean {
  const before = text.substring(start - REACH, start).replace(UNSEEN, '');
  const after = text.slice(end, end + REACH).replace(UNSEEN, '');
  return (
    (scriptAt(text, start) === 'katakana' && scriptAt(before, before.length - 1) === 'katakana') ||
    (scriptAt(text, end - 1) === 'katakana' && scriptAt(after, 0) === 'katakana')
  );
}
