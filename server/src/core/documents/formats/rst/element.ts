import type { Span } from '../../../text/span';
import type { EditLimit } from '../../structure';
import type { Line } from './lines';

/** The part of one line that belongs to a cell of a drawn table. */
export interface CellLine extends Span {
  /** By how many columns its text can grow. */
  room: number;
  /** Whether something follows on the line, which must stay in its column. */
  isPadded: boolean;
}

/** A node of a page. The `lines` of the first five kinds are inline markup. */
export interface Element extends Span {
  kind:
    | 'paragraph'
    | 'title'
    /** A term of a definition list or a glossary. */
    | 'term'
    /** The title of a box, a table or a tab. */
    | 'caption'
    /** A shown value, such as a picture's `:alt:`. */
    | 'field'
    | 'code'
    | 'comment'
    /** Its lines are the address. */
    | 'target'
    /** Its lines are all that follows the `::`. */
    | 'directive'
    | 'substitution'
    | 'list'
    | 'quote'
    | 'table'
    | 'header'
    | 'cell'
    /** A cell of a `csv-table`. Its lines are inline markup too. */
    | 'csv-cell'
    /** An item, a definition, a footnote or a rule. */
    | 'group'
    | 'unread';
  lines: Line[];
  children: Element[];
  /** The limit on edits, which applies to its children too. */
  limit?: EditLimit;
  /** The name of a directive, a target or a substitution; the language of code; or the delimiter of a `csv-cell`. */
  name?: string;
  /** The lines under and over a title. */
  adornments?: Line[];
  cellLines?: CellLine[];
}

/** Reads lines as the body of something. By default its margin is that of the line furthest left. */
export type BodyReader = (lines: Line[], margin?: number) => Element[];

/** An element that spans `lines`, at least one of which is not blank. */
export function leaf(kind: Element['kind'], lines: Line[], limit?: EditLimit): Element {
  const filled = lines.filter(({ text }) => text !== '');
  return {
    kind,
    start: filled[0]!.start,
    end: filled.at(-1)!.end,
    lines: filled,
    children: [],
    limit,
    name: undefined,
  };
}

/** The same as `leaf`, as a list that is empty if all the lines are blank. */
export function leaves(kind: Element['kind'], lines: Line[], limit?: EditLimit): Element[] {
  return lines.some(({ text }) => text !== '') ? [leaf(kind, lines, limit)] : [];
}

export function branch(
  kind: Element['kind'],
  first: Span,
  last: Span,
  children: Element[],
  limit?: EditLimit,
): Element {
  return { kind, start: first.start, end: last.end, lines: [], children, limit, name: undefined };
}
