import type { Edit, Span } from '../text/span';

/**
 * What may not be done to some prose. Where it is `words-only` (a link's text, an attribute, a page's title), other plain
 * words may take its place, but no markup. What is `read-only` gets warnings and no edit, as no parser vouches for it.
 */
export type EditLimit = 'words-only' | 'read-only';

/** A stretch of prose. No mention crosses one. */
export interface Run extends Span {
  limit?: EditLimit;
  /** Whether it is the text of a link, a picture or an attribute, or stands in square brackets. */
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
  /** Of a cell, where its row ends, if that is not with its line. */
  rowEnd?: number;
  /** Its prose: what is left without code, URLs, tags, math and template expressions. */
  runs: Run[];
  /** Where a comment about it can go, in a format whose comments stand above what they are about. */
  commentAt?: number;
}

export interface Comment extends Span {
  /** What it stands above, if that may be more than the next block: a whole list, a table or a directive. */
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
  /** A `reference` is `[label][name]`, whose `target` stands in a `definition`. */
  form: 'inline' | 'reference' | 'definition' | 'html';
  /** By default an address. */
  targetKind?: TargetKindName;
  label: Span;
  /** The destination as written. */
  target: Span;
}

/** Marks that a sentence reads on across. */
export interface Margin extends Span {
  /** What it reads as, at the same length. By default spaces. */
  shown?: string;
}

/** Markup that holds prose, and that a word list may choose or pass over. */
export type Enclosure = 'quote' | 'list' | 'emphasis' | 'strong' | 'table-header';

/** Where a document's prose is. Every list is in order of position. */
export interface Structure {
  blocks: Block[];
  links: Link[];
  /** What is a link only if the project's settings make it one. */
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
  /** The names in a list of fields, each with the colon after it. They are no prose. */
  fieldNames?: Span[];
  /** The outermost of each kind. */
  enclosures?: Partial<Record<Enclosure, Span[]>>;
  /** What the format keeps so that it need not parse the next version in full. */
  parserState?: unknown;
}
