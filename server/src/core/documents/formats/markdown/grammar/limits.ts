/** Keeps the time of a parse in proportion to the text, by skipping the parts that would take longer. */
import type { LeafBlockParser, MarkdownConfig } from '@lezer/markdown';
import { either } from '../../../../text/either';
import { DEEPEST, TOO_DEEP } from '../../../../text/nesting';
import { isLong, takeLines } from './blocks';
import { MOST_UNCLOSED } from './spans';

const MOST_MARKS = 5000;
const MARK = /[*_~[]/g;
/** `**Term**` after a space is paired at once, so any number of them is cheap. */
const SIMPLE_EMPHASIS = /(?<!\S)(\*\*?|__?)[\p{L}\d][^*_\n]{0,200}(?<=\S)\1/gu;
const OPENER_OR_CLOSER = either(
  [
    /(\[|(?<!\S)[*_](?=\w))/, // An opener, which is the only group
    /\]|(?<=\S)[*_]/,
  ],
  'g',
);

/** The message for each kind of node that stands for text which was not read. */
export const NOT_READ = new Map(
  Object.entries({
    TooDeep: `This text ${TOO_DEEP}.`,
    TooManyMarks:
      'This paragraph has too many brackets and emphasis marks to be read; ' +
      'split it with blank lines, or put it in a code block.',
    TooManyUnclosed:
      `The rest of this paragraph was not read, as it follows ${MOST_UNCLOSED} brackets or tags that are never closed; ` +
      'close or escape them, or put the text in a code block.',
    UnclosedScript:
      'This MDX tag or JavaScript was not read, as it is never closed; close it, or escape its first mark.',
  }),
);

/**
 * Saves two costs that Lezer has at each line of a long paragraph. It would read the paragraph again to see whether it
 * is a link's definition (that parser has a `stage`), and would search it to place the line's quote marks, which we do
 * not need.
 */
const LONG_PARAGRAPH: LeafBlockParser = {
  nextLine(_, line, leaf) {
    if (!isLong(leaf)) return false;
    leaf.parsers = leaf.parsers.filter((parser) => !('stage' in parser));
    line.markers.length = 0;
    return false;
  },
  finish: () => false,
};

export const LIMITS: MarkdownConfig = {
  defineNodes: ['TooManyMarks', 'TooManyUnclosed', { name: 'TooDeep', block: true }],
  parseBlock: [
    {
      name: 'DepthLimit',
      before: 'LinkReference',
      parse: (cx, line) => cx.depth > DEEPEST && takeLines(cx, line, 'TooDeep', 0),
      leaf: () => LONG_PARAGRAPH,
    },
  ],
  parseInline: [
    {
      name: 'MarkLimit',
      before: 'Escape',
      parse(cx, _next, position) {
        if (position > cx.offset || cx.text.length <= MOST_MARKS || !hasTooManyMarks(cx.text)) return -1;
        return cx.addElement(cx.elt(isDeep(cx.text) ? 'TooDeep' : 'TooManyMarks', position, cx.end));
      },
    },
  ],
};

/** To pair a mark, the parser may look back over all the marks before it. */
function hasTooManyMarks(text: string): boolean {
  const count = (within: string, pattern: RegExp): number => within.match(pattern)?.length ?? 0;
  const hardMarks = Math.max(count(text.replace(SIMPLE_EMPHASIS, ''), MARK), count(text, /\]/g));
  return hardMarks * Math.max(hardMarks, count(text, /[*_~[`\\&<{$]/g) / 2) > MOST_MARKS ** 2;
}

function isDeep(text: string): boolean {
  let depth = 0;
  for (const [, opener] of text.matchAll(OPENER_OR_CLOSER)) {
    depth = Math.max(0, depth + (opener ? 1 : -1));
    if (depth > DEEPEST) return true;
  }
  return false;
}
