/** reStructuredText is laid out by columns, so each line knows the column that it starts in. */
import { eastAsianWidth } from 'get-east-asian-width';
import { lazy } from '../../../text/lazy';
import type { Span } from '../../../text/span';

const TAB_STOP = 8;
const COMBINING = lazy(() => /\p{Mn}/u);

/** A line, or what is left of one after a marker or between a table's borders, without the space around it. */
export interface Line extends Span {
  /** Empty if it is blank. */
  text: string;
  indent: number;
}

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let start = Number(text.startsWith('\uFEFF'));
  for (const written of text.slice(start).split(text.includes('\r') ? /\r(?!\n)|\n/ : '\n')) {
    lines.push(trimmed(written, start, 0));
    start += written.length + 1;
  }
  return lines;
}

/** Makes a `Line` of `written`, which starts at the offset `start` and in `column`. */
export function trimmed(written: string, start: number, column: number): Line {
  let skipped = 0;
  let indent = column;
  for (; written[skipped] === ' ' || written[skipped] === '\t'; skipped++)
    indent += written[skipped] === ' ' ? 1 : TAB_STOP - (indent % TAB_STOP);
  const text = written.slice(skipped).trimEnd();
  return { text, start: start + skipped, end: start + skipped + text.length, indent };
}

/** The rest of a line after a marker of this length. */
export function after({ text, start, indent }: Line, length: number): Line {
  return trimmed(text.slice(length), start + length, indent + length);
}

export function upTo(line: Line, length: number): Line {
  return trimmed(line.text.slice(0, length), line.start, line.indent);
}

/**
 * The index after the lines, from `from` on, that are indented to `column` or further. Blank lines at the end are left
 * out.
 */
export function endOfIndented(lines: readonly Line[], from: number, column: number): number {
  let end = from;
  for (let index = from; index < lines.length; index++) {
    if (lines[index]!.text === '') continue;
    if (lines[index]!.indent < column) break;
    end = index + 1;
  }
  return end;
}

/** The first index from `from` on whose line is blank or fails the test. */
export function endOfFilled(lines: readonly Line[], from: number, goesOn?: (line: Line) => boolean): number {
  let end = from;
  while (lines[end]?.text && goesOn?.(lines[end]!) !== false) end++;
  return end;
}

/** The least indentation of the lines, or Infinity if all are blank. */
export function marginOf(lines: readonly Line[]): number {
  return lines.reduce((least, { text, indent }) => (text ? Math.min(least, indent) : least), Infinity);
}

/** The width in columns. A Chinese character takes two, and a combining accent none. */
export function widthOf(text: string): number {
  if (!/[^\0-\u02FF]/.test(text)) return text.length;
  let width = 0;
  for (const character of text) width += COMBINING().test(character) ? 0 : eastAsianWidth(character.codePointAt(0)!);
  return width;
}
