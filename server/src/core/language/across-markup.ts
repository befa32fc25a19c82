import { MARKUP, type Place } from './language';
import { MOST_UNITS, surrounded, type Surrounded } from './writing';

/**
 * The words at a place and the text around them, without markup. The result stays the same when a word beside them
 * becomes a link.
 */
export function acrossMarkup({ text, start, end }: Place): Surrounded {
  let [before, after] = ['', ''];
  for (let at = start - 1; at >= 0 && before.length < MOST_UNITS; at--)
    if (text[at] !== MARKUP) before = text[at]! + before;
  for (let at = end; at < text.length && after.length < MOST_UNITS; at++) if (text[at] !== MARKUP) after += text[at]!;
  return surrounded(before + text.slice(start, end) + after, {
    start: before.length,
    end: before.length + end - start,
  });
}
