/** Code in the middle of a comment's sentences. */
import { spansOf, type Span } from '../../../../text/span';
import { addressesIn, backtickSpansIn, templateTagsIn } from '../../../not-prose';
import type { CommentText } from './lines';

const NOT_PROSE = [
  /\{@\w+[^{}]*\}|\{[^\s{}]+\}/g, // {@link Name}, {placeholder}
  /\[[^\s[\]]+\]/g, // [Name]
  /\]\([^\s()]*\)?|\]\[[^[\]\n]*\]|\]: +\S+/g, // Where a link leads
  /<\/?[a-z][\w:.-]*(?: [^<>\n]*)?\/?>/gi,
  /(?<![\w:]):[\w:]{1,40}:(?=`)/g, // :class:`Name`
  /[$\\]\w+|%\(\w+\)\w|(?<![\w+])\+[\w.:?!]+\+/g, // $name, \escape, %(name)s, +name+
];
const UNSURE = [
  /\[[^[\]\n]* [^[\]\n]*\](?![([])/g, // A link by its label, which its definition repeats
  /(?<!\w)\w+(?=[[<])/g, // list[str], Array<string>
  /(?<!\w)"[^"\n]{1,80}"/g, // What a program prints, or is given
];
const CODE_ELEMENT = /<(code|pre|c|tt|kbd|samp|var)(?: [^<>\n]*)?>/gi;

export function dropInlineCode(comment: CommentText): void {
  const { text, holes, unsure, content } = comment;
  const inner = text.slice(content.start, content.end);
  const add = (into: Span[], spans: Span[]): void => spans.forEach((span) => into.push(span));
  add(holes, addressesIn(inner, content.start));
  // Search each paragraph alone, so that a stray backtick is not paired with one elsewhere.
  for (const { start, end } of comment.paragraphs()) add(holes, backtickSpansIn(text.slice(start, end), start));
  if (!/[[{<$\\%+`"]/.test(inner)) return;
  add(holes, codeElementsIn(text));
  add(holes, templateTagsIn(text));
  for (const pattern of NOT_PROSE) add(holes, spansOf(inner, content.start, pattern));
  for (const pattern of UNSURE) add(unsure, spansOf(inner, content.start, pattern));
}

/** The `<code>` elements and the like. A tag that is never closed is only being mentioned. */
function codeElementsIn(text: string): Span[] {
  const elements: Span[] = [];
  const unclosed = new Set<string>();
  for (const { 1: name, index: start } of text.matchAll(CODE_ELEMENT)) {
    if (start < (elements.at(-1)?.end ?? 0) || unclosed.has(name!)) continue;
    const end = text.indexOf(`</${name}>`, start);
    if (end < 0) unclosed.add(name!);
    else elements.push({ start, end });
  }
  return elements;
}
