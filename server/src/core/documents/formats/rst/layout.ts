/** The layout that an edit must respect, besides the limits of the runs. */
import { detached } from '../../../text/detached';
import type { Span } from '../../../text/span';
import type { Entries, Journal } from '../../journal';
import type { Structure } from '../../structure';
import type { CellLine, Element } from './element';
import type { Line } from './lines';

export interface Title extends Span {
  line: Line;
  /** The lines under and over it. */
  adornments: Line[];
}

export interface NamedSpan extends Span {
  name: string | undefined;
}

/** Each list is in order of position. */
export interface Layout {
  titles: Title[];
  /** The cells of a `csv-table`, each named by its delimiter. */
  csvCells: NamedSpan[];
  /** Code, named by its language. */
  listings: NamedSpan[];
  cellLines: CellLine[];
  /** Where only a person can tell that an edit is right: words that others may name, and sentences that a table cuts up. */
  delicate: Span[];
}

export interface State {
  layout: Layout;
  entries: Entries | undefined;
}

export function layoutOf({ parserState }: Structure): Layout {
  return (parserState as State).layout;
}

export function emptyLayout(journal: Journal): Layout {
  return {
    titles: journal.list(movedTitle),
    csvCells: journal.list(movedNamedSpan),
    listings: journal.list(movedNamedSpan),
    cellLines: journal.list(movedCellLine),
    delicate: journal.spans(),
  };
}

export function titleOf({ start, end, lines, adornments }: Element): Title {
  const kept = ({ text, start, end, indent }: Line): Line => ({ text: detached(text), start, end, indent });
  return { start, end, line: kept(lines[0]!), adornments: adornments!.map(kept) };
}

function movedTitle({ start, end, line, adornments }: Title, by: number): Title {
  const moved = ({ text, start, end, indent }: Line): Line => ({ text, start: start + by, end: end + by, indent });
  return { start: start + by, end: end + by, line: moved(line), adornments: adornments.map(moved) };
}

function movedNamedSpan({ start, end, name }: NamedSpan, by: number): NamedSpan {
  return { start: start + by, end: end + by, name };
}

function movedCellLine({ start, end, room, isPadded }: CellLine, by: number): CellLine {
  return { start: start + by, end: end + by, room, isPadded };
}
