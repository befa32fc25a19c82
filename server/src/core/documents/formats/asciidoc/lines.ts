/** Classifies single lines of AsciiDoc, for the readers of both pages and glossaries. */
import { either } from '../../../text/either';
import type { Span } from '../../../text/span';

/** A line without the space at its end, or the part of one that lies in a cell or a quotation. */
export interface Line extends Span {
  text: string;
  /**
   * Whether a conditional directive comes just above it, so that the site's build may leave out it or its neighbour.
   */
  followsCondition?: boolean;
}

export const ATTRIBUTE_ENTRY = /^:(!?)([\p{L}\d_][^:]*?)(!?):(?:[ \t]+(.*))?$/u;
export const CONDITION = /^(ifn?def|ifeval|endif)::([^\s[]*)\[(.*)\]$/;
export const INCLUDE = /^include::([^\s[][^[]*)\[(.*)\]$/;
export const BLOCK_MACRO = /^[\w-]+::(?!\s)[^[]*\[.*\]$/;
export const BLOCK_TITLE = /^\.\.?[^\s.]/;
/** A rule across the page, or a page break. */
export const BREAK = /^(?:'{3,}|<{3,}| {0,3}([-*_])( *)\1\2\1)$/;

const DELIMITER = either([
  /^(?:--|-{4,}|\.{4,}|={4,}|\*{4,}|_{4,}|\+{4,}|\/{4,})$/,
  /^[|,:!]={3,}$/, // A table
  /^```(?!`)/, // Markdown's fence, which may name a language
]);
const BULLET = either([
  /^[ \t]*(-|\*+|•|\.+|\d+\.|[a-zA-Z]\.|[IVXivx]+\))[ \t]+/, // A bullet or a number
  /^(<(?:\d+|\.)>)[ \t]+/, // A callout
]);
const TERM_END = /(:{2,4}|;;)(?:[ \t]+|$)/g;
const UNDERLINES = '=-~^+';

export function linesOf(text: string, from: number): Line[] {
  const lines: Line[] = [];
  const lineEnd = /\r\n?|\n|$/g;
  for (let start = from; start < text.length; start = lineEnd.lastIndex) {
    lineEnd.lastIndex = start;
    const written = text.slice(start, lineEnd.exec(text)!.index).trimEnd();
    lines.push({ start, end: start + written.length, text: written });
  }
  return lines;
}

/** The part of a line between two columns, without trailing space. */
export function partOf({ start, text }: Line, from: number, to?: number): Line {
  const part = text.slice(from, to).trimEnd();
  return { start: start + from, end: start + from + part.length, text: part };
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

export function isComment(text: string): boolean {
  return text.startsWith('//') && text[2] !== '/';
}

/** The line that closes the block which this one opens. */
export function closerOf(text: string): string | undefined {
  return DELIMITER.exec(text)?.[0];
}

/** `[source,sh]`, `[#id]` or `[[id]]`. */
export function isAttributeList(text: string): boolean {
  return (
    text.endsWith(']') && /^\[(?:[\]\p{L}\d_.#%{,"']|\[[^\s,[\]]*(?:,.+)?\]\]$)/u.test(text) && !/^\[\]./.test(text)
  );
}

/** The heading on a line, if any. Level 1 is the document's title, and the span covers the heading's words. */
export function headingOf(text: string): (Span & { level: number }) | undefined {
  const [lead, marks] = /^(={1,6}|#{1,6})[ \t]+/.exec(text) ?? [];
  if (!lead || !marks) return undefined;
  const words = text.slice(lead.length);
  const end = lead.length + (words.endsWith(` ${marks}`) ? words.slice(0, -marks.length).trimEnd() : words).length;
  return { start: lead.length, end, level: marks.length };
}

/** The level of the heading that this line could underline, or 0. */
export function underlineLevelOf(text: string): number {
  return /^([=\-~^+])\1*$/.test(text) ? UNDERLINES.indexOf(text[0]!) + 1 : 0;
}

/** Whether two lines are an old-style heading, whose underline has the title's length, give or take one. */
export function isUnderlined(text: string, below: string): boolean {
  return Math.abs([...text].length - below.length) < 2 && !text.startsWith('.') && /[\p{L}\d]/u.test(text);
}

export interface ListItem {
  /** The same for all items of one list. */
  marker: string;
  /** The column where its words start. */
  textAt: number;
  /** The term, if this is an item of a description list. */
  term?: Span;
}

export function listItemOf(text: string): ListItem | undefined {
  const bullet = BULLET.exec(text);
  if (bullet) {
    const marker = (bullet[1] ?? '<1>').replace(/\d+/, '1').replace(/[a-z]+/, 'a');
    return { marker: marker.replace(/[A-Z]+/, 'A'), textAt: bullet[0].length };
  }
  if (!text.includes('::') && !text.includes(';;')) return undefined;
  const start = indentOf(text);
  TERM_END.lastIndex = start + 1;
  const found = isComment(text) ? null : TERM_END.exec(text);
  return found ? { marker: found[1]!, textAt: TERM_END.lastIndex, term: { start, end: found.index } } : undefined;
}
