/** The inline syntax of renderers and site generators, which CommonMark lacks. */
import type { InlineContext, MarkdownConfig } from '@lezer/markdown';
import { endOfTag } from './javascript';
import { after, afterPair, at, claim, cutsMarkup, matchAt, searchedInVain, unclosed } from './spans';

const PLAIN_TEXT = /[^\n\\&`<*_~![\]{$:(]*/y;
/** `synonyms::`, `**avoid**::` or `[related::]`. */
const PROPERTY_KEY = /(?:\[|\*\*)?[\w-]+(?:\*\*)? ?::[\]* ]/y;
/** A link definition where CommonMark allows none, or with an address that it refuses. */
const LOOSE_DEFINITION = /\[(?!\^)[^[\]]+\]:/y;
const WIKI_LINK = /!?\[\[[^[\]|\n]+(?:\|[^[\]\n]*)?\]\]/y;
const ROLE = /\{[\w:+.-]+\}(`+)(?!`)/y;
const EMOJI = /(?<![\w:]):[a-z_+-][\w+-]*:(?![\w:])/iy;

export const INLINE_SYNTAX: MarkdownConfig = {
  defineNodes: [
    ...['Braces', 'Role', 'Emoji', 'Unclosed', 'WikiLink'],
    ...['PropertyKey', 'LooseDefinition', 'LooseDestination', 'LoneBracket'],
  ],
  parseInline: [
    { name: 'LineStart', before: 'Escape', parse: lineStart },
    { name: 'PlainText', before: 'Escape', parse: plainText },
    { ...at('{', 'Braces', braces), before: 'HTMLTag' },
    { ...at('![', 'WikiLink', (cx, position) => token(cx, 'WikiLink', WIKI_LINK, position)), before: 'Link' },
    { ...at('<', 'LooseTag', looseTag), after: 'HTMLTag' },
    { ...at(']', 'LoneBracket', loneBracket), after: 'LinkEnd' },
    at('(', 'LooseDestination', looseDestination),
    at(':', 'Emoji', (cx, position) => token(cx, 'Emoji', EMOJI, position)),
  ],
};

function token(cx: InlineContext, type: string, pattern: RegExp, position: number): number {
  const end = position + (matchAt(pattern, cx, position)?.[0].length ?? 0);
  return end === position || cutsMarkup(cx, position, end) ? -1 : cx.addElement(cx.elt(type, position, end));
}

/**
 * Reads a property or a loose definition at the start of a line. The node covers only the key, so that links in the
 * rest of the line are still read.
 */
function lineStart(cx: InlineContext, _next: number, position: number): number {
  if (position > cx.offset && cx.char(position - 1) !== 10) return -1;
  const start = cx.skipSpace(position);
  const end = token(cx, 'PropertyKey', PROPERTY_KEY, start);
  return end >= 0 ? end : token(cx, 'LooseDefinition', LOOSE_DEFINITION, start);
}

/**
 * Skips plain text in one step. Lezer would otherwise ask every parser at every letter, and recount a run of spaces at
 * each space.
 */
function plainText(cx: InlineContext, _next: number, position: number): number {
  PLAIN_TEXT.lastIndex = position - cx.offset;
  PLAIN_TEXT.test(cx.text);
  const mark = cx.offset + PLAIN_TEXT.lastIndex;
  if (cx.char(mark) !== 10) return mark > position ? mark : -1;
  let spaces = mark;
  while (spaces > position && cx.char(spaces - 1) === 32) spaces--;
  return mark - spaces > 1 ? cx.addElement(cx.elt('HardBreak', spaces, mark + 1)) : mark + 1;
}

/** A MyST role with its text, or else an attribute list, an expression or a template's tag. */
function braces(cx: InlineContext, position: number): number {
  const role = matchAt(ROLE, cx, position);
  if (role) return claim(cx, 'Role', position, after(role[1]!, cx, position + role[0].length));
  const end = afterPair('{}', cx, position);
  if (end < 0) return searchedInVain(cx, position) ?? -1;
  // Links in a tag's parameters are read too, so that a rename updates them.
  const inside = cx.slice(position, end);
  const links = /\][(\]]/.test(inside) ? cx.parser.parseInline(inside.replaceAll('{', ' '), position) : undefined;
  return claim(cx, 'Braces', position, end, links);
}

/** JSX, `<%= erb %>`, or HTML that CommonMark refuses. */
function looseTag(cx: InlineContext, position: number): number {
  if (matchAt(/<[!?]/y, cx, position)) return unclosed(cx, position);
  if (matchAt(/<%/y, cx, position)) return claim(cx, 'Braces', position, after('%>', cx, position));
  if (!matchAt(/<[a-z/]/iy, cx, position)) return -1;
  const end = endOfTag(cx.text, position - cx.offset);
  return claim(cx, 'HTMLTag', position, end < 0 ? -1 : cx.offset + end);
}

/**
 * Marks a `]` that may close a link which Lezer missed. It takes any `[x]` for a link, and so finds none in `[a [x]
 * b](c)`.
 */
function loneBracket(cx: InlineContext, position: number): number {
  const isEmpty = /\[ ?$/.test(cx.slice(Math.max(cx.offset, position - 2), position));
  return isEmpty || !matchAt(/\][([]/y, cx, position)
    ? -1
    : cx.addElement(cx.elt('LoneBracket', position, position + 1));
}

/** A link destination that CommonMark refuses, such as `({{< ref "a" >}})`. */
function looseDestination(cx: InlineContext, position: number): number {
  if (position === cx.offset || cx.slice(position - 1, position) !== ']') return -1;
  return claim(cx, 'LooseDestination', position, afterPair('()', cx, position));
}
