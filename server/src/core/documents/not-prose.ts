import { spansOf, subtract, type Span } from '../text/span';
import type { Block } from './structure';

const ADDRESS =
  /(?<![a-z\d+.-])(?:[a-z][a-z\d+.-]{0,30}:\/\/|mailto:|xmpp:)[^\s<]*|(?:https?:\/\/|www\.)[^\s<]*|(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]*)+/gi;
const TOOL_COMMENT = /(?:terraphim-ignore|eslint-|@ts-|noqa|prettier-ignore).*|\{@\w+[^}]*\}/g;
const BACKTICKS = /(`+)[^`]+\1/g;

export function addressesIn(text: string, offset: number): Span[] {
  return /:\/\/|www\.|@|mailto:/i.test(text) ? spansOf(text, offset, ADDRESS) : [];
}

export function backtickSpansIn(text: string, offset: number): Span[] {
  return text.includes('`') ? spansOf(text, offset, BACKTICKS) : [];
}

/** A block of text with no markup, less its addresses, code and whatever the patterns match. */
export function proseBlock(text: string, span: Span, ...notProse: RegExp[]): Block {
  const content = text.slice(span.start, span.end);
  const holes = addressesIn(content, span.start).concat(
    backtickSpansIn(content, span.start),
    ...[TOOL_COMMENT, ...notProse].map((pattern) => spansOf(content, span.start, pattern)),
  );
  return { ...span, kind: 'paragraph', level: 0, runs: subtract(span, holes) };
}
