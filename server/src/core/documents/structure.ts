import { hasDeepBlocks, unlessTooDeep } from '../text/nesting';
import type { Span } from '../text/span';
import type { DocumentKind } from './kind';
import { markdownStructure } from './markdown';
import type { MarkdownTree } from './markdown-tree';
import { codeStructure, textStructure } from './plain';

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
  tree?: MarkdownTree;
  /** The text could not be parsed, so all else is empty. */
  tooDeep?: boolean;
}

/** With the structure of an earlier version of the text, only what changed is parsed again. */
export function parseStructure(text: string, kind: DocumentKind | undefined, previous?: Structure): Structure {
  const empty: Structure = { blocks: [], links: [], images: [], codeSpans: [], codeBlocks: [], comments: [], code: [] };
  switch (kind?.type) {
    case 'markdown': {
      const read = hasDeepBlocks(text)
        ? undefined
        : unlessTooDeep(() => markdownStructure(text, kind.mdx, previous?.tree));
      return { ...empty, ...(read ?? { tooDeep: true }) };
    }
    case 'code':
      return { ...empty, ...codeStructure(text, kind.syntax), ...(kind.commentsOnly && { code: [] }) };
    case 'text':
    case 'commit':
      return { ...empty, ...textStructure(text, kind.type === 'commit') };
    case undefined:
      return empty;
  }
}
