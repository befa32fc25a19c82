import { either } from '../text/either';
import { overlapping, spansOf, subtract, type Span } from '../text/span';
import type { Block, Run } from './structure';

const ADDRESS = either(
  [
    /(?<![a-z\d+.-])(?:[a-z][a-z\d+.-]{0,30}:\/\/|mailto:|xmpp:)[^\s<]*/, // A URL with any scheme
    /(?:https?:\/\/|www\.)[^\s<]*/, // A web address, even straight after a word
    /(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]*)+/, // An email address
  ],
  'gi',
);
const TOOL_COMMENT = /(?:terraphim-ignore|eslint-|@ts-|noqa|prettier-ignore).*|\{@\w+[^}]*\}/g;
const TEMPLATE_TAGS = Object.entries({ '{{': '}}', '{%': '%}', '<%': '%>', '<?': '?>', '${': '}' });

/** Whether a link's label is one word with a slash or a file's ending in it. */
export function looksLikePath(label: string): boolean {
  return /^(?=\S+$).*(?:\/|\.[a-z]\w*$)/i.test(label);
}

export function addressesIn(text: string, offset: number): Span[] {
  return /:\/\/|www\.|@|mailto:/i.test(text) ? spansOf(text, offset, ADDRESS) : [];
}

/** The spans between backticks. Each run of backticks is closed by the next, whatever its length. */
export function backtickSpansIn(text: string, offset: number): Span[] {
  const spans: Span[] = [];
  let open: Span | undefined;
  for (const row of text.includes('`') ? spansOf(text, offset, /`+/g) : []) {
    if (open) spans.push({ start: open.start, end: row.end });
    open = open ? undefined : row;
  }
  return spans;
}

/**
 * The tags of template engines, which run everywhere, even in a comment. An opener that is never closed is only text.
 */
export function templateTagsIn(text: string): Span[] {
  const tags: Span[] = [];
  for (const [open, close] of TEMPLATE_TAGS) {
    for (let start = text.indexOf(open); start >= 0; start = text.indexOf(open, tags.at(-1)!.end)) {
      const closer = text.indexOf(close, start + open.length);
      if (closer < 0) break;
      tags.push({ start, end: closer + close.length });
    }
  }
  return tags;
}

/** Splits prose into runs, which are read-only outside the spans of `sure`. Those must be in order. */
export function runsOf(prose: Span, sure: Span[]): Run[] {
  const editable = overlapping(sure, prose).map(({ start, end }) => ({
    start: Math.max(start, prose.start),
    end: Math.min(end, prose.end),
  }));
  const rest = subtract(prose, [...editable]).map((span): Run => ({ ...span, limit: 'read-only' }));
  return [...editable, ...rest].sort((a, b) => a.start - b.start);
}

/** A block of text with no markup. Its runs leave out addresses, code and directives for tools. */
export function proseBlock(text: string, span: Span): Block {
  const content = text.slice(span.start, span.end);
  const holes = addressesIn(content, span.start).concat(
    backtickSpansIn(content, span.start),
    spansOf(content, span.start, TOOL_COMMENT),
  );
  return { ...span, kind: 'paragraph', level: 0, runs: subtract(span, holes) };
}
