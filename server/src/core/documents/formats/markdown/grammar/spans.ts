/** What the inline parsers share. */
import type { Element, InlineContext, InlineParser } from '@lezer/markdown';

/** The most unclosed openers in a paragraph, since each search for a closer may read all the rest of it. */
export const MOST_UNCLOSED = 50;

const unclosedCounts = new WeakMap<InlineContext, number>();

/** A parser that is asked only at one of these characters. */
export function at(marks: string, name: string, parse: (cx: InlineContext, position: number) => number): InlineParser {
  const codes = [...marks].map((mark) => mark.charCodeAt(0));
  return { name, parse: (cx, next, position) => (codes.includes(next) ? parse(cx, position) : -1) };
}

export function matchAt(pattern: RegExp, cx: InlineContext, position: number): RegExpExecArray | null {
  pattern.lastIndex = position - cx.offset;
  return pattern.exec(cx.text);
}

/** The position after the next `closer`, or -1. */
export function after(closer: string, cx: InlineContext, position: number): number {
  const index = cx.text.indexOf(closer, position - cx.offset);
  return index < 0 ? -1 : cx.offset + index + closer.length;
}

/** The position after the bracket that pairs with the one at `position`, or -1. */
export function afterPair([opener, closer]: '{}' | '()', cx: InlineContext, position: number): number {
  const { text, offset } = cx;
  let depth = 0;
  for (let index = position - offset; index < text.length; index++) {
    if (text[index] === '\\') index++;
    else if (text[index] === opener) depth++;
    else if (text[index] === closer && --depth === 0) return offset + index + 1;
  }
  return -1;
}

export function hasLoneBacktick(text: string): boolean {
  let open: string | undefined;
  for (const run of text.match(/`+/g) ?? []) open = run === open ? undefined : (open ?? run);
  return open !== undefined;
}

/** Whether a renderer without this syntax would find a code span or a link that crosses the edge of the span. */
export function cutsMarkup(cx: InlineContext, start: number, end: number): boolean {
  const text = cx.slice(start, end);
  return hasLoneBacktick(text) || (/^[^[]*\]/.test(text) && cx.hasOpenLink);
}

/** Adds a node for a site's syntax. If it has no end, or cuts other markup, the text that follows is in doubt. */
export function claim(cx: InlineContext, type: string, start: number, end: number, children?: Element[]): number {
  return end < 0 || cutsMarkup(cx, start, end)
    ? unclosed(cx, start)
    : cx.addElement(cx.elt(type, start, end, children));
}

export function unclosed(cx: InlineContext, position: number): number {
  return searchedInVain(cx, position) ?? cx.addElement(cx.elt('Unclosed', position, position + 1));
}

/** Counts an opener that is never closed. After too many, it gives up the rest of the paragraph and returns its end. */
export function searchedInVain(cx: InlineContext, position: number): number | undefined {
  const count = (unclosedCounts.get(cx) ?? 0) + 1;
  unclosedCounts.set(cx, count);
  return count > MOST_UNCLOSED ? cx.addElement(cx.elt('TooManyUnclosed', position, cx.end)) : undefined;
}
