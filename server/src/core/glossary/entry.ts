/** The parts of a glossary's file, each with its place in the text. */
import type { PageLayout } from './concept';
import type { Directive, Value } from './directives';

export interface Line extends Value {
  number: number;
}

export interface Section {
  /** 0 for what comes before the first heading. */
  level: number;
  /** The heading's words, with their markup. */
  title: Line;
  /** Whether the heading follows a bullet. */
  isListItem?: boolean;
  /** From a heading under it, such as "Other terms: one, two". */
  aliases?: string[];
  directives: Directive[];
  /** Lines of text and blank lines: no code, comments or directives. */
  body: Line[];
  endLine: number;
}

/** The part of a file that defines one concept. */
export interface GlossaryEntry {
  layout: PageLayout;
  /** The name as written, with its markup. Empty in a file with no heading. */
  title: Line;
  /** The column where `title` starts. */
  column: number;
  /** A name that overrides `title`. It comes from front matter, or is the first of several forms in the title. */
  givenName?: string;
  /** Aliases that come from elsewhere than a directive, such as the title. */
  aliases?: string[];
  /** Whether release 1.0 skipped this kind of entry. */
  isNewlyRead?: boolean;
  /** An id that its HTML gives it. */
  anchor?: string;
  /** For a table's row: what each of the table's columns would hold in a new row. */
  columns?: (string | undefined)[];
  /** For a table's row: the number of the line that names the columns. */
  headerLine?: number;
  description: string;
  directives: Directive[];
  body: Line[];
  endLine: number;
}
