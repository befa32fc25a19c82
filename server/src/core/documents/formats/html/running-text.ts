/** Finds what is not plain prose between a page's tags: addresses, placeholders and keys. */
import { isWordAt } from '../../../text/characters';
import { spansOf, type Span } from '../../../text/span';
import { addressesIn, backtickSpansIn } from '../../not-prose';
import type { Regions } from '../markdown/regions';

/** `{name}`, `%(name)s`, and the directives of Velocity. */
const PLACEHOLDER = /\{[^\s{}]{1,100}\}|%\(\w+\)\w|#(?:if|elseif|foreach|set|parse)\s*\(.*/gi;
const NOT_PLAIN = /[{}%#`@:]|www\./;
const LONGEST_WORD = 100;

/** Adds those parts of `texts`, which are in order, to `regions`. */
export function readRunningText(source: string, texts: readonly Span[], regions: Regions): void {
  /** The single braces that are open. They may hold a message's plural forms, or an unknown engine's code. */
  const braces: Span[] = [];
  for (const text of texts) {
    const written = source.slice(text.start, text.end);
    if (!NOT_PLAIN.test(written)) continue;
    const holes = [addressesIn, backtickSpansIn].flatMap((find) => find(written, text.start));
    for (const hole of holes.concat(spansOf(written, text.start, PLACEHOLDER))) regions.add(hole, 'not-prose');
    for (const { start, end } of spansOf(written, text.start, /[{}]/g)) {
      if (source[start] === '{') braces.push({ start, end: text.end });
      else regions.add({ start: braces.pop()?.start ?? end, end }, 'read-only');
    }
  }
  for (const unclosed of braces) regions.add(unclosed, 'read-only');
}

/** The span, widened to whole words. */
export function wordAround({ start, end }: Span, text: string): Span {
  const word = { start, end };
  while (start - word.start < LONGEST_WORD && isWordAt(text, word.start - 1)) word.start--;
  while (word.end - end < LONGEST_WORD && isWordAt(text, word.end)) word.end++;
  return word;
}
