/**
 * Finds the tags of template engines. An engine expands them before a browser sees the page, so they are found before
 * the HTML is read.
 */
import { either } from '../../../text/either';
import { escapeRegExp } from '../../../text/escapes';
import type { Span } from '../../../text/span';

export interface TemplateTag extends Span {
  /**
   * A `remark` is a comment that the engine drops. A `literal` may be no tag at all, but a formula or a script's
   * brackets.
   */
  kind: 'code' | 'remark' | 'literal';
}

/** A longer opener comes before any shorter one that it starts with. */
const DELIMITERS: [open: string, close: string, kind: TemplateTag['kind']][] = [
  ['{{!--', '--}}', 'remark'],
  ['{{!', '}}', 'remark'],
  ['{{/*', '*/', 'remark'],
  ['{{- /*', '*/', 'remark'],
  ['{{', '}}', 'code'],
  ['{%', '%}', 'code'],
  ['{#', '#}', 'remark'],
  ['<%--', '--%>', 'remark'],
  ['<%#', '%>', 'remark'],
  ['<%', '%>', 'code'],
  ['<?xml', '?>', 'literal'],
  ['<?', '?>', 'code'],
  ['<#--', '-->', 'remark'],
  ['<#', '>', 'code'],
  ['<@', '>', 'code'],
  ['[%', '%]', 'code'],
  ['${', '}', 'literal'],
  ['#{', '}', 'literal'],
  ['[[', ']]', 'literal'],
  ['\\(', '\\)', 'literal'],
  ['\\[', '\\]', 'literal'],
  ['$$', '$$', 'literal'],
];
/** The start of an Angular block, such as `@if (`, or of a `@let` variable. */
const ANGULAR = either([
  /@(?:if|else|for|empty|switch|case|default)(?=\s*[({]| if\b)/,
  /@(?:defer|placeholder|loading|error)(?=\s*[({]| if\b)/,
  /@let /,
]);
/** No tag reaches past the end of a listing, where an opener may be only example text. */
const END_OF_LISTING = /<\/(?:script|style|pre|code|textarea)\b/gi;
const ANY_TAG = /<\/?[a-z]/gi;
const LONGEST_EXPRESSION = 2000;

let openers: RegExp | undefined;

/**
 * The template tags of a page, in order and without overlaps. `unclosed` has the offsets of the openers that nothing
 * closes.
 */
export function templateTagsOf(text: string): { tags: TemplateTag[]; unclosed: number[] } {
  openers ??= new RegExp([...DELIMITERS.map(([open]) => escapeRegExp(open)), ANGULAR.source].join('|'), 'g');
  const found = { tags: [] as TemplateTag[], unclosed: [] as number[] };
  const next = nextFinder(text);
  openers.lastIndex = 0;
  for (let match; (match = openers.exec(text));) {
    const { 0: opener, index: start } = match;
    const [, closer, kind = 'code'] = DELIMITERS.find(([open]) => open === opener) ?? [];
    const inside = start + opener.length;
    const mark = closer ?? (opener === '@let ' ? ';' : '{');
    let end = next(mark, inside) + mark.length;
    if (mark === '*/') end = next('}}', end) + 2;
    // `{{ f({ a: { b } }) }}` and `{{{ html }}}` go on past their first pair of braces.
    else if (end <= text.length && opener.endsWith('{')) end = Math.max(end, endOfBraces(text, start));
    const mayHoldListing = kind === 'remark' ? opener !== '{#' : opener.startsWith('<');
    const limit = mayHoldListing
      ? Infinity
      : next(kind === 'literal' ? ANY_TAG : closer ? END_OF_LISTING : '</', inside);
    if (end <= Math.min(limit, text.length)) found.tags.push({ start, end: (openers.lastIndex = end), kind });
    else if (kind !== 'literal') found.unclosed.push(start);
  }
  return found;
}

/**
 * Makes a function that finds the next offset of a string or a pattern, or Infinity. It keeps its results, so that many
 * unclosed openers cost one search.
 */
function nextFinder(text: string): (sought: string | RegExp, from: number) => number {
  const known = new Map<string | RegExp, number>();
  return (sought, from) => {
    let index = known.get(sought) ?? -1;
    if (index >= from) return index;
    if (typeof sought === 'string') index = text.indexOf(sought, from);
    else {
      sought.lastIndex = from;
      index = sought.exec(text)?.index ?? -1;
    }
    known.set(sought, index < 0 ? Infinity : index);
    return known.get(sought)!;
  };
}

/** Where the first brace from `start` is closed, or 0 if that is not near. */
function endOfBraces(text: string, start: number): number {
  const last = Math.min(text.length, start + LONGEST_EXPRESSION);
  for (let index = start, depth = 0; index < last; index++) {
    if (text[index] === '{') depth++;
    else if (text[index] === '}' && --depth === 0) return index + 1;
    else if (text[index] === '<' && text[index + 1] === '/') break;
  }
  return 0;
}
