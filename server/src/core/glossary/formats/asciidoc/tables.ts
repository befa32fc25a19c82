/** The entries of an AsciiDoc table that has a column for terms. */
import { barCells } from '../../../documents/formats/asciidoc/cells';
import { asciidocInline } from '../../../documents/formats/asciidoc/inline';
import { wordsOf } from '../../../documents/inline-piece';
import { namesColumn } from '../../../language/labels';
import { fieldNamed, isLabel } from '../../../language/page-labels';
import { LONGEST_PARAGRAPH } from '../source-lines';
import type { AsciidocLine } from './preprocess';

const MOST_COLUMNS = 50;

interface Cell {
  lines: AsciidocLine[];
  columns: number;
  rows: number;
}

export interface TermTable {
  /** Whether the column is headed "Term", which is surer than "Name". */
  isOfTerms: boolean;
  rows: { text: string; line: AsciidocLine; body: AsciidocLine[] }[];
}

export function termTable(lines: AsciidocLine[]): TermTable | undefined {
  const cells = cellsOf(lines);
  const header = headerOf(cells, lines);
  const names = header.map(({ lines: [line] }) => wordsOf(asciidocInline(line!.expanded)));
  const term = names.findIndex((name) => namesColumn('term', name) || isLabel('termHeader', name));
  if (term < 0 || names.length < 2 || names.length > MOST_COLUMNS) return undefined;
  const described = names.findIndex((name) => namesColumn('description', name));
  const rows = rowsOf(cells.slice(header.length), names.length).flatMap((row) => {
    const line = row[term]?.lines.find(({ expanded }) => expanded);
    // A cell that spans the row is a letter or a group.
    if (!line || row[term]!.columns > 1) return [];
    const fields = names.flatMap((name, column) => {
      const value = row[column]?.lines.map(({ expanded }) => expanded).join(' ');
      const isField = column !== term && column !== described && value?.trim() && fieldNamed(name);
      return isField ? { ...line, expanded: `${name}: ${value}` } : [];
    });
    const description = row[described < 0 ? Number(term === 0) : described]?.lines ?? [];
    return { text: line.expanded, line, body: [...description, ...fields] };
  });
  return { isOfTerms: isLabel('termHeader', names[term]!), rows };
}

function cellsOf(lines: AsciidocLine[]): Cell[] {
  // Each line gets a range of this width, so dividing an offset by it gives the line.
  const width = LONGEST_PARAGRAPH + 1;
  const placed = lines.map(({ expanded: text }, at) => ({ text, start: at * width, end: at * width + text.length }));
  return barCells(placed, '|').map((cell) => ({
    ...cell,
    lines: cell.lines.map(({ start, text }) => ({
      ...lines[Math.floor(start / width)]!,
      expanded: text.trim().replaceAll('\\|', '|'),
    })),
  }));
}

/** The header's cells: those of the first line or, with one cell a line, all those before the first blank line. */
function headerOf(cells: Cell[], lines: AsciidocLine[]): Cell[] {
  const lineOf = (cell: Cell): number => cell.lines[0]!.number;
  const onFirstLine = cells.filter((cell) => lineOf(cell) === lineOf(cells[0]!));
  if (onFirstLine.length !== 1) return onFirstLine;
  const blank = lines.find(({ text, number }) => text === '' && number > lineOf(cells[0]!));
  return blank ? cells.filter((cell) => lineOf(cell) < blank.number) : [];
}

/** Lays the cells out in rows. A position that is covered by a spanning cell stays empty. */
function rowsOf(cells: Cell[], width: number): (Cell | undefined)[][] {
  const rows: (Cell | undefined)[][] = [];
  const takenUntil = new Array<number>(width).fill(0);
  let place = 0;
  for (const cell of cells) {
    while (takenUntil[place % width]! > Math.floor(place / width)) place++;
    const [row, column] = [Math.floor(place / width), place % width];
    (rows[row] ??= [])[column] = cell;
    takenUntil.fill(row + Math.min(cell.rows, MOST_COLUMNS), column, column + cell.columns);
    place++;
  }
  return rows;
}
