import type { Place } from './language';

const REACH = 80;
/** An apostrophe inside a word is none. */
const MARKS = /["“”„‟«»‹›‘‚「」『』｢｣《》〈〉【】〝〟＂]|(?<![a-zÀ-ɏ])['’]|['’](?![a-zÀ-ɏ])/gi;
/** The others open a quotation in one language or another. */
const ONLY_CLOSING = '」』｣》〉】〟';

/** Whether the words may stand in quotation marks of any language, where they are spoken of or are someone else's. */
export function mayBeQuoted({ text, start, end }: Place): boolean {
  const last = text
    .substring(start - REACH, start)
    .match(MARKS)
    ?.at(-1);
  return last !== undefined && !ONLY_CLOSING.includes(last) && text.slice(end, end + REACH).search(MARKS) >= 0;
}
