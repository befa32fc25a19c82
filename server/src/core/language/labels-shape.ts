export type ColumnRole =
  | 'term'
  | 'description'
  | 'aliases'
  /** What the row's term is short for. */
  | 'fullName'
  | 'avoid'
  | 'related'
  /** What to write in place of the row's term. */
  | 'replacement'
  | 'status'
  /** The language of the row's term. */
  | 'language'
  | 'reason'
  | 'url'
  /** A note, which is used if there is no definition. */
  | 'note'
  /** Rows with the same id are terms of one concept. */
  | 'conceptId'
  /** Says something about another column, as "Definition source" does, and is not read. */
  | 'aside';

/** How a termbase rates a term. */
export type TermStatus = 'preferred' | 'admitted' | 'deprecated' | 'draft';

/** The words of a glossary that is a table or a termbase. */
export interface TableLabels {
  columns: Record<ColumnRole, RegExp>;
  /** The usual header of each column, for a message about a table that has none. */
  usualHeaders: string[];
  /** A header of the term column that only a glossary would have. Any table of data might have "Name". */
  glossaryColumn: RegExp;
  statuses: Record<TermStatus, RegExp>;
  /** The cells of a column that only says yes or no. */
  yes: RegExp;
  no: RegExp;
  /** The name of a file or a folder that is a glossary, and of one that may be. */
  glossaryFile: RegExp;
  possibleGlossaryFile: RegExp;
}

/**
 * The words that structure a glossary file. They are separate from `Language`, since the hook needs them and must not
 * load a dictionary.
 */
export interface GlossaryLabels extends TableLabels {
  /** Headings that organise a page and name no concept, in lower case with hyphens. */
  genericHeadings: ReadonlySet<string>;
  /** Headings of an index that are not a letter. */
  indexHeading: RegExp;
  pageTitle: RegExp;
  /** A cell that says that there is nothing to list. */
  emptyCell: RegExp;
  /** A heading that gives advice, such as "Use pnpm", where a command is expected. */
  advice: RegExp;
}
