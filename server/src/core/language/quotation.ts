import { either } from '../text/either';
import type { Place } from './language';

const REACH = 80;
/** The quotation marks of all languages. */
const MARKS = either(
  [
    /["“”„‟«»‹›‘‚「」『』｢｣《》〈〉【】〝〟＂]/,
    // An apostrophe counts only at the edge of a word.
    /(?<![a-zÀ-ɏ])['’]|['’](?![a-zÀ-ɏ])/,
  ],
  'gi',
);
/** Marks that never open a quotation. Each of the others opens one in some language. */
const ONLY_CLOSING = '」』｣》〉】〟';

/**
 * Whether the words may be inside quotation marks of any language. Such words are being discussed, or are someone
 * else's.
 */
export function mayBeQuoted({ text, start, end }: Place): boolean {
  const last = text
    .substring(start - REACH, start)
    .match(MARKS)
    ?.at(-1);
  return last !== undefined && !ONLY_CLOSING.includes(last) && text.slice(end, end + REACH).search(MARKS) >= 0;
}
