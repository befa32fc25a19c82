import { spansOf, subtract, type Span } from '../text/span';
import type { Block } from './structure';

const ADDRESS =
  /(?<![a-z\d+.-])(?:[a-z][a-z\d+.-]{0,30}:\/\/|mailto:|xmpp:)[^\s<]*|(?:https?:\/\/|www\.)[^\s<]*|(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]*)+/gi;
const TOOL_COMMENT = /(?:terraphim-ignore|eslint-|@ts-|noqa|prettier-ignore).*|\{@\w+[^}]*\}/g;

export function addressesIn(text: string, offset: number): Span[] {
  return /:\/\/|www\.|@|mailto:/i.test(text) ? spansOf(text, offset, ADDRESS) : [];
}

/** Each row of backticks is closed by the next. */
export function backtickSpansIn(text: string, offset: number): Span[] {
  const spans: Span[] = [];
  let open: Span | undefined;
  for (const row of text.includes('`') ? spansOf(text, offset, /`+/g) : []) {
    if (open) spans.push({ start: open.start, end: row.end });
    open = open ? undefined : row;
  }
  return spans;
}

/** A block of text with no markup, less its addresses, its code and what is meant for a tool. */
export function proseBlock(text: string, span: Span): Block {
  const content = text.slice(span.start, span.end);
  const holes = addressesIn(content, span.start).concat(
    backtickSpansIn(content, span.start),
    spansOf(content, span.start, TOOL_COMMENT),
  );
  return { ...span, kind: 'paragraph', level: 0, runs: subtract(span, holes) };
}
