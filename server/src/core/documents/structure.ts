import type { Span } from '../text/span';

/** A paragraph, a heading's words, a table cell or a comment in code. No mention crosses one. */
export interface Block extends Span {
  kind: 'paragraph' | 'heading' | 'cell';
  /** A heading's level; else 0. */
  level: number;
  /** The state of the tick box before it, if it has one. */
  ticked?: boolean;
  /** Its prose: what is left without code, links, URLs, HTML, math and template expressions. */
  runs: Span[];
}

export interface Link extends Span {
  /** A `reference` is `[label][name]`, whose `target` stands in a `definition`. */
  form: 'inline' | 'reference' | 'definition' | 'wiki' | 'html';
  label: Span;
  /** The destination as written. */
  target: Span;
}

/** Where a document's prose is. Every list is in order of position. */
export interface Structure {
  blocks: Block[];
  links: Link[];
  /** The destinations of pictures. */
  images: Span[];
  /** Inline code with its backticks, outside links. */
  codeSpans: Span[];
  codeBlocks: Span[];
  /** What a reader of the page does not see. In code, the comments. */
  comments: Span[];
  /** In code, what is neither a comment nor a string. */
  code: Span[];
  frontMatter?: Span;
  /** What the format keeps so that it need not parse the next version in full. */
  parserState?: unknown;
  /** The text could not be parsed, so all else is empty. */
  tooDeep?: boolean;
}
