/** What the block parsers share. */
import type { BlockContext, BlockParser, Element, LeafBlock, Line } from '@lezer/markdown';
import { hasLoneBacktick } from './spans';

const LONG_PARAGRAPH = 2000;

/** Matches a sticky pattern where the line's content starts. */
export function matchLine(pattern: RegExp, line: Line): RegExpExecArray | null {
  pattern.lastIndex = line.pos;
  return pattern.exec(line.text);
}

/** Whether this line continues all the open quotes, items and directives. Lezer's types do not declare `depth`. */
export function staysInside(cx: BlockContext, line: Line): boolean {
  return (line as Line & { depth: number }).depth >= cx.depth;
}

/** Adds a block from here to the end of the line that holds `end`, and moves past it. */
export function takeLines(cx: BlockContext, line: Line, type: string, end: number, children?: Element[]): true {
  const start = cx.lineStart + line.pos;
  while (cx.lineStart + line.text.length < end && cx.nextLine());
  cx.addElement(cx.elt(type, start, cx.lineStart + line.text.length, children));
  cx.nextLine();
  return true;
}

/** The node for a block's title, which lies between two columns of this line. */
export function titleOf(cx: BlockContext, line: Line, name: string, columns: [number, number] | undefined): Element[] {
  if (!columns || columns[0] === columns[1]) return [];
  const [start, end] = [cx.lineStart + columns[0], cx.lineStart + columns[1]];
  return [
    cx.elt(
      name === 'tab' ? 'TabTitle' : 'Title',
      start,
      end,
      cx.parser.parseInline(line.text.slice(...columns), start),
    ),
  ];
}

/** Lets a line end the paragraph above it, unless CommonMark would read it as part of a code span. */
export function endsParagraph(opens: (line: Line) => unknown): BlockParser['endLeaf'] {
  return (_, line, leaf) => Boolean(opens(line)) && (isLong(leaf) || !hasLoneBacktick(leaf.content));
}

/** Whether a paragraph is too long to be read again at each of its lines. */
export function isLong({ content }: LeafBlock): boolean {
  return content.length > LONG_PARAGRAPH;
}
