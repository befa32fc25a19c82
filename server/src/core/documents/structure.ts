import type { Edit, Span } from '../text/span';

/**
 * A limit on the edits to some prose. In `words-only` prose (a link's text, an attribute, a page's title), plain words
 * may be replaced, but no markup added. `read-only` prose gets warnings and no edits, since no parser is sure that it
 * is prose.
 */
export type EditLimit = 'words-only' | 'read-only';

/** A stretch of prose. No mention crosses one. */
export interface Run extends Span {
  limit?: EditLimit;
  /** Whether it is the text of a link, a picture or an attribute, or is in square brackets. */
  isLabel?: boolean;
}

/** A part of a document that was not read. */
export interface Unread extends Span {
  /** A sentence that gives the cause and the fix. */
  message: string;
}

/** A paragraph, a heading's words, a table cell, a comment in code, or a `field`: a shown value of front matter or of a link's definition. */
export interface Block extends Span {
  kind: 'paragraph' | 'heading' | 'cell' | 'field';
  /** A heading's level, 1 for the field that is the page's title, and else 0. */
  level: number;
  /** The state of the tick box before it, if it has one. */
  ticked?: boolean;
  /** Whether it is a comment, which no reader of a page sees. */
  isComment?: boolean;
  /** For a cell, the end of its row, if that is not the end of its line. */
  rowEnd?: number;
  /** Its prose: what is left without code, URLs, tags, math and template expressions. */
  runs: Run[];
  /** Where a comment about it can go, in a format whose comments go above their subject. */
  commentAt?: number;
}

export interface Comment extends Span {
  /** The text that it applies to, if that may be more than the next block: a whole list, a table or a directive. */
  reach?: Span;
}

/** A text that is one paragraph, and all prose. */
export function wholeBlock(text: string): Block {
  const span = { start: 0, end: text.length };
  return { ...span, kind: 'paragraph', level: 0, runs: [span] };
}

export function showsWords({ runs }: Block, text: string): boolean {
  return runs.some(({ start, end }) => text.slice(start, end).trim() !== '');
}

/** How a link names what it leads to. Each has its rules in `core/targets`. */
export type TargetKindName =
  'address' | 'macro' | 'wiki' | 'term' | 'any' | 'default-role' | 'doc' | 'hyperlink' | 'xref' | 'link-macro';

export interface Link extends Span {
  /** A `reference` is `[label][name]`, whose `target` is in a `definition`. */
  form: 'inline' | 'reference' | 'definition' | 'html';
  /** By default an address. */
  targetKind?: TargetKindName;
  label: Span;
  /** The destination as written. */
  target: Span;
}

/** Marks that do not interrupt a sentence, such as the `>` of a quotation. */
export interface Margin extends Span {
  /** The text that it reads as, padded to the same length. The default is spaces. */
  shown?: string;
}

/** Markup that holds prose, and that a word list may select or skip. */
export type Enclosure = 'quote' | 'list' | 'emphasis' | 'strong' | 'table-header';

/** Where a document's prose is. Every list is in order of position. */
export interface Structure {
  blocks: Block[];
  links: Link[];
  /** Markup that is a link only if the project's settings make it one. */
  possibleLinks?: Link[];
  /** The destinations of pictures. */
  images: Span[];
  /** Inline code with its backticks, outside links. */
  codeSpans: Span[];
  codeBlocks: Span[];
  /** What a reader of the page does not see. In code, the comments. */
  comments: Comment[];
  /** In code, what is neither a comment nor a string. */
  code: Span[];
  /** The marks that open the later lines of a block, such as `//`, and entities such as `&nbsp;`. */
  margins: Margin[];
  /** The words that are spelt with entities, each with what it shows. */
  escapedWords?: Edit[];
  unread: Unread[];
  frontMatter?: Span;
  /** The names in a list of fields, each with the colon after it. They are not prose. */
  fieldNames?: Span[];
  /** The outermost of each kind. */
  enclosures?: Partial<Record<Enclosure, Span[]>>;
  /** What the format keeps so that it need not parse the next version in full. */
  parserState?: unknown;
}
