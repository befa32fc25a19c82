/** Finds the starts of sentences and quotations by their punctuation, in the languages of Europe. */
import { lazy } from '../../text/lazy';
import type { Place } from '../language';

/** How far back a quotation may have opened. */
const REACH = 400;
const SENTENCE_START = lazy(() => /(?:^|[.!?…]["”“»«)]?\s|[¿¡])[\s\p{P}\p{S}\p{Cf}]*$/u);
/** The kinds of quotation marks. Marks of one kind do not nest. An apostrophe between two letters does not count. */
const QUOTATION_MARKS = [/[«»]/g, /[‹›]/g, /["„“”]/g, /(?<![\p{L}\d])['‚‘’]|['‘’](?![\p{L}\d])/gu];

export function opensSentence({ text, start }: Place): boolean {
  return SENTENCE_START().test(text.slice(Math.max(0, start - 12), start));
}

/**
 * Whether, for any kind of mark, the nearest one before the place opens a quotation. A mark that opens in one language
 * closes in another, so its neighbours decide. Only French puts a space after an opening mark, which is then « or ‹.
 */
export function isQuoted({ text, start }: Place): boolean {
  const before = text.slice(Math.max(0, start - REACH), start + 1);
  return QUOTATION_MARKS.some((marks) => {
    const index = [...before.matchAll(marks)].at(-1)?.index;
    if (index === undefined || /[\p{L}\p{M}\d.,!?)]/u.test(before[index - 1] ?? ' ')) return false;
    return /[«‹„]/.test(before[index]!) || /\S/.test(before[index + 1] ?? ' ');
  });
}
