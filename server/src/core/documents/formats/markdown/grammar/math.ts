/** TeX, between dollar signs, `\(` and `\[`, or in one of amsmath's environments. */
import type { BlockContext, InlineContext, Line, MarkdownConfig } from '@lezer/markdown';
import { isLong, matchLine, takeLines } from './blocks';
import { Lookahead } from './lookahead';
import { after, at, cutsMarkup, matchAt, searchedInVain } from './spans';

const DISPLAY = /(?:\$\$|\\\[)(?=\s*$)|\\begin\{[a-z]+\*?\}/iy;
/** After `$$` and a formula's first words, the next line is still the formula, even if it looks like a list. */
const DISPLAY_WITH_TEXT = /\$\$(?!.*\$\$)/y;
const INLINE = /\$\$|\\[([]|\\begin\{[a-z]+\*?\}/iy;
/**
 * A formula between single dollar signs. Unlike two prices, it has no space just inside its signs, and no letter or
 * digit after them.
 */
const DOLLARS = /\$(?![\s$])[^$]*(?<![\s\\])\$(?![\p{L}\d])/uy;
/** `$5 for one and 6$`: a number, and then words with no markup. */
const PRICES = /^\$\d(?=[^\\{}[\]<`^_=]*$)[^]*?\s\p{L}{3,}\s/u;
/** MyST's name for an equation. */
const LABEL = / *\([\w:.-]+\)$/my;
const LONGEST_IN_BRACKETS = 500;

export const MATH: MarkdownConfig = {
  defineNodes: ['Math', 'PricesOrMath', { name: 'MathBlock', block: true }],
  parseBlock: [
    {
      name: 'MathBlock',
      parse: takeDisplay,
      // A `$$` may also close a formula that the paragraph opened.
      endLeaf: (_, line, leaf) =>
        matchLine(DISPLAY, line) !== null && (isLong(leaf) || leaf.content.split('$$').length % 2 === 1),
    },
  ],
  parseInline: [{ ...at('$\\', 'Math', inlineMath), before: 'Escape' }],
};

function closerOf(opener: string): string {
  return opener.replace('begin', 'end').replace('(', ')').replace('[', ']');
}

function takeDisplay(cx: BlockContext, line: Line): boolean {
  const alone = matchLine(DISPLAY, line);
  const opener = (alone ?? matchLine(DISPLAY_WITH_TEXT, line))?.[0];
  if (!opener) return false;
  const inside = cx.lineStart + line.pos + opener.length;
  const end = Lookahead.of(cx).find((source) => {
    const close = source.indexOf(closerOf(opener), inside);
    // A closer in or beyond a code block belongs to something else.
    return close < 0 || (alone ? /```|~~~/ : /```|~~~|\n[ \t>]*\n/).test(source.slice(inside, close)) ? -1 : close;
  }, inside);
  return end >= 0 && takeLines(cx, line, 'MathBlock', end);
}

function inlineMath(cx: InlineContext, position: number): number {
  const opener = matchAt(INLINE, cx, position)?.[0];
  const dollars = opener ? undefined : matchAt(DOLLARS, cx, position)?.[0];
  if (!opener && !dollars) return -1;
  const end = opener ? endOf(opener, cx, position) : position + dollars!.length;
  if (end >= 0 && !cutsMarkup(cx, position, end)) {
    const label = opener === '$$' ? matchAt(LABEL, cx, end)?.[0] : undefined;
    const type = dollars && PRICES.test(dollars) ? 'PricesOrMath' : 'Math';
    return cx.addElement(cx.elt(type, position, end + (label?.length ?? 0)));
  }
  return (opener?.startsWith('\\begin') ? searchedInVain(cx, position) : undefined) ?? -1;
}

function endOf(opener: string, cx: InlineContext, position: number): number {
  if (!/[([]/.test(opener)) return after(closerOf(opener), cx, position + opener.length);
  // `\(` and `\[` are also plain escapes, so their closer must be near.
  const length = cx.slice(position, position + LONGEST_IN_BRACKETS).indexOf(closerOf(opener));
  return length < 0 ? -1 : position + length + opener.length;
}
