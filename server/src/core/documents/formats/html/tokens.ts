/** A page as tags, comments and text, by the tokenizing rules of the HTML standard. */
import type * as Library from 'htmlparser2';
import type { Span } from '../../../text/span';

export interface Attribute extends Span {
  /** The name in lower case. The span covers the name. */
  name: string;
  /** The value without its quotes. Undefined if it is empty. */
  value?: Span;
  isQuoted: boolean;
}

export interface Tag extends Span {
  /** In lower case. */
  name: string;
  attributes: Attribute[];
  /** Whether it ends in `/>`. */
  hasSlash: boolean;
}

export interface TokenHandler {
  /** May return the offset of a later start tag, to skip everything before it. */
  open: (tag: Tag) => number | undefined;
  close: (name: string, tag: Span) => void;
  text: (span: Span) => void;
  /** Also gets a doctype, and whatever else a browser does not show. */
  comment: (span: Span) => void;
}

// eslint-disable-next-line @typescript-eslint/no-require-imports -- It is set up when the first page is read.
const library = (): typeof Library => require('htmlparser2') as typeof Library;

/** Decodes the entities in a text that has no tags. */
export function decode(text: string): string {
  if (!text.includes('&')) return text;
  let shown = '';
  new (library().Parser)({ ontext: (piece) => (shown += piece) }).end(text.replaceAll('<', '&lt;'));
  return shown;
}

/** Passes each token to `handler`. With `isXml`, `<script/>` is a whole element. */
export function tokenize(text: string, isXml: boolean, handler: TokenHandler): void {
  for (let from: number | undefined = 0; from !== undefined;) from = tokenizeFrom(from, text, isXml, handler);
}

/** Returns where the handler asked to go on, if it did. The library's offsets count from `from`. */
function tokenizeFrom(from: number, text: string, isXml: boolean, handler: TokenHandler): number | undefined {
  const { Tokenizer, QuoteType } = library();
  const nameAt = (start: number, end: number): string => text.slice(from + start, from + end).toLowerCase();
  let next: number | undefined;
  let tag: Tag;
  let attribute: Attribute;
  /** Where the last token ended. */
  let done = from;
  const opened = (last: number, hasSlash: boolean): void => {
    tag.end = done = from + last + 1;
    tag.hasSlash = hasSlash;
    next = handler.open(tag);
    if (next !== undefined) tokenizer.pause();
  };
  const notShown = (_start: number, last: number): void =>
    handler.comment({ start: done, end: (done = Math.min(from + last + 1, text.length)) });
  const ignore = (): void => {};
  const tokenizer: Library.Tokenizer = new Tokenizer(
    { decodeEntities: false, recognizeSelfClosing: isXml },
    {
      onopentagname(start, end) {
        tag = { start: from + start - 1, end: from + end, name: nameAt(start, end), attributes: [], hasSlash: false };
      },
      onattribname(start, end) {
        attribute = {
          start: from + start,
          end: from + end,
          name: nameAt(start, end),
          value: undefined,
          isQuoted: false,
        };
        tag.attributes.push(attribute);
      },
      onattribdata(start, end) {
        if (start < end) attribute.value = { start: from + start, end: from + end };
      },
      onattribend(quote) {
        attribute.isQuoted = quote === QuoteType.Double || quote === QuoteType.Single;
      },
      onopentagend: (last) => opened(last, false),
      onselfclosingtag: (last) => opened(last, true),
      onclosetag(start, end) {
        done = text.indexOf('>', from + end) + 1 || text.length;
        handler.close(nameAt(start, end), { start: from + start - 2, end: done });
      },
      ontext(start, end) {
        // If the file ends inside a tag, the library reports part of that tag as text.
        if (from + start >= done) handler.text({ start: from + start, end: (done = from + end) });
      },
      oncomment: notShown,
      oncdata: notShown,
      ondeclaration: notShown,
      onprocessinginstruction: notShown,
      onattribentity: ignore,
      ontextentity: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(text.slice(from));
  tokenizer.end();
  return next;
}

/** The attribute with this name. As in a browser, the first one counts. */
export function attributeOf({ attributes }: Tag, name: string): Attribute | undefined {
  return attributes.find((attribute) => attribute.name === name);
}

/** An attribute's value in lower case, or empty if it has none. */
export function valueOf(tag: Tag, name: string, text: string): string {
  const value = attributeOf(tag, name)?.value;
  return value ? text.slice(value.start, value.end).trim().toLowerCase() : '';
}
