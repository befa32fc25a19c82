import type { Edit, Span } from '../../text/span';
import type { Block, Structure, TargetKindName } from '../structure';

/** What is known of a file when its format is chosen. */
export interface FileTraits {
  /** Without its folder. Empty for an untitled document. */
  name: string;
  /** Empty if it is not known. */
  folder: string;
  /** In lower case, without the dot. Empty if there is none. */
  extension: string;
  /** The editor's name for its language, or empty. */
  languageId: string;
  /** The `#!` line of a file whose name and language say nothing else about it. */
  shebang?: string;
}

/** One kind of document. A feature that needs a member which the format lacks is not offered in it. */
export interface DocumentFormat {
  claims: (file: FileTraits) => boolean;
  /**
   * Finds the document's prose. Given `previous`, its own result for an earlier version, it may parse only what
   * changed. Given `needed`, a list of spans in order, it may leave out the blocks that touch none of them, and
   * everything after the last.
   */
  read: (text: string, previous?: Structure, needed?: Span[]) => Partial<Structure>;
  /** A much quicker `read`, with nearly always the same result. None of the prose that it finds may be edited. */
  skim?: (text: string) => Partial<Structure>;
  /** Writes the words as a comment that can go on a line of its own. */
  comment?: (words: string) => string;
  /** The shell scripts in the document. Reading `structure` parses the document, so a format avoids that if it can. */
  shellScriptsIn?: (document: { text: string; structure: Structure }) => ShellScript[];
  /** The tag of the language that the document says it is in. */
  statedLanguage?: (text: string) => string | undefined;
  /** The title and headings, for search, without a full parse. It may stop after `limit` headings. */
  outline?: (text: string, limit?: number) => PageOutline;
  /** What a checklist's `applies-to::` calls such a document, if it is not chosen by its path. */
  checklistTarget?: string;
  /**
   * Whether the document is shown at addresses other than its own, as a layout is. `path` is relative to the project's
   * folder.
   */
  isPartial?: (path: string, structure: Structure) => boolean;
  /** Present for a page, which has links and headings. */
  markup?: Markup;
  /** Present for a program, whose prose is in its comments, and for a page that can hold scripts. */
  code?: CodeRules;
}

/** Whether all its prose is in comments. */
export function isProgram(format: DocumentFormat | undefined): boolean {
  return format?.code !== undefined && !format.markup;
}

/** Shell source, and the document's offset for each offset in it. */
export interface ShellScript {
  text: string;
  offsetOf: (offset: number) => number;
}

/** An outline's title is cut to this length. */
export const LONGEST_TITLE = 200;

export interface PageOutline {
  /** Empty if the page states none. */
  title: string;
  /** The headings other than the title. */
  headings: string[];
}

/** The project's `links.format`. */
export type LinkStyle = 'markdown' | 'wiki' | 'html';

export interface NewLink {
  /** The link's text, already escaped for the page. */
  label: string;
  /** The concept's target of one kind. Undefined if no such target leads there from this document. */
  targetAs: (kind: TargetKindName) => string | undefined;
  style: LinkStyle;
  /** The whole document, and the words in it that the link takes the place of. */
  text: string;
  span: Span;
  block: Block;
}

export interface WrittenLink {
  text: string;
  target: string;
}

/** A link whose destination is being typed. */
export interface OpenLink {
  typed: string;
  /** The words to look for, if only a part of `typed` names the concept. */
  query?: string;
  /**
   * The text to insert before the closer, to give the link its words. Undefined if `after`, the rest of the line,
   * already has them.
   */
  wordsFor?: (name: string, after: string) => string | undefined;
  targetKind: TargetKindName;
  isImage: boolean;
  label?: string;
  closer: string;
}

export interface FittedEdits {
  edits: Edit[];
  /** Whether they change words that something else may depend on. */
  needsPerson: boolean;
}

/** How to write in a page. */
export interface Markup {
  /** Whether sites expand `{{ }}` and `{% %}` in such pages, so that a link template may use them. */
  runsTemplateTags?: boolean;
  /** Escapes words so that the page shows them as they are, in the middle of a sentence. */
  escape: (words: string) => string;
  /** Escapes, further, words that would open a list or another block at the start of a line. */
  escapeOpening?: (words: string) => string;
  /** A link's target as it must be written in the page, if that differs. */
  escapeTarget?: (target: string) => string;
  /** Inline markup as the words that it shows. */
  plainText: (markup: string) => string;
  /** Whether a link around the span leaves the rest of its block rendering as it did. */
  canWrapInLink: (text: string, span: Span, block: Span) => boolean;
  /** Writes a link to a concept. Undefined if the link cannot be written. */
  link: (link: NewLink) => WrittenLink | undefined;
  /** A link to any page. `title` is plain text, and `address` an encoded URL or relative path. */
  linkTo?: (title: string, address: string) => string;
  /** The link that is being typed, if any. `before` is the line up to the cursor. */
  openLinkAt: (before: string) => OpenLink | undefined;
  /** The lines of a new section, with a prompt that only its writer sees. */
  section: (title: string, prompt: string, text: string) => string[];
  /**
   * For a format whose layout depends on width: returns the edits of one fix, with those that keep the layout valid.
   * Undefined if no edits can.
   */
  fit?: (edits: Edit[], text: string, structure: Structure) => FittedEdits | undefined;
  /** Where a new section goes, if not at the end of the text. */
  endOfBody?: (text: string) => number;
  /** Adds a comment that belongs to one block. Undefined if it would change how the block renders. */
  commentOnBlock: (text: string, block: Block, words: string) => Edit | undefined;
  /** A comment without its marks. Undefined if it is not closed. */
  wordsOfComment: (comment: string) => string | undefined;
}

export interface CommentOrString extends Span {
  isComment: boolean;
}

export interface CodeRules {
  /** In order of position. All else is code. */
  commentsAndStrings: (text: string) => CommentOrString[];
  /** Without a parse, finds spans that cover every comment, and a pattern for the line breaks and marks in them. */
  possibleComments?: (text: string) => { spans: Span[]; margin: RegExp };
  /** Whether a name may hold hyphens. */
  kebabCase: boolean;
  /** What usually joins the words of a name in lower case. Empty for camel case. */
  separatorIn: (path: string) => string;
  /** Whether the team chooses the file's names, and can change them. */
  ownsNamesIn: (path: string) => boolean;
}

export function parseStructure(
  text: string,
  format: DocumentFormat | undefined,
  previous?: Structure,
  needed?: Span[],
): Structure {
  return filledOut(format?.read(text, previous, needed));
}

export function skimStructure(text: string, format: DocumentFormat | undefined): Structure {
  return filledOut(format?.skim?.(text) ?? format?.read(text));
}

function filledOut(structure: Partial<Structure> | undefined): Structure {
  return {
    blocks: [],
    links: [],
    images: [],
    codeSpans: [],
    codeBlocks: [],
    comments: [],
    code: [],
    margins: [],
    unread: [],
    ...structure,
  };
}
