/** Grid tables and simple tables, whose cells are drawn in columns. */
import { branch, leaves, type BodyReader, type CellLine, type Element } from './element';
import { endOfFilled, trimmed, widthOf, type Line } from './lines';

const GRID_BORDER = /^\+-[-+]+-\+$/;
const SIMPLE_BORDER = /^=+(?: +=+)+$/;
/** Tracing a table takes a few steps for each character, unless it is drawn to mislead. */
const STEPS_PER_CHARACTER = 20;

/** Rows and columns of a table. The ends are exclusive. */
interface Box {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

interface Layout {
  cells: Box[];
  /** The row under the header, or 0. */
  bodyTop: number;
}

export function tableAt(lines: Line[], at: number, body: BodyReader): { element: Element; next: number } | undefined {
  const top = lines[at]!;
  const isGrid = GRID_BORDER.test(top.text);
  if (!isGrid && !SIMPLE_BORDER.test(top.text)) return undefined;
  const next = isGrid ? endOfFilled(lines, at, ({ text }) => /^[+|]/.test(text)) : endOfSimpleTable(lines, at);
  const drawn = lines.slice(at, next);
  const rows = drawn.map((line) => new Row(line, top.indent));
  const layout = isGrid ? gridLayout(rows) : simpleLayout(rows);
  const whole = (children: Element[]): Element => branch('table', top, drawn.at(-1)!, children, 'words-only');
  if (!layout) return { element: whole(drawn.flatMap((line) => leaves('paragraph', [line], 'read-only'))), next };

  const cells = layout.cells.map((box) => cellOf(rows.slice(box.top, box.bottom), box, body));
  const headings = cells.filter((_, index) => layout.cells[index]!.top < layout.bodyTop);
  const header = headings.length > 0 ? [branch('header', top, drawn[layout.bodyTop - 1]!, headings)] : [];
  const element = whole([...header, ...cells.slice(headings.length)]);
  // A table with tabs is read-only, since a tab's width depends on all that comes before it.
  if (drawn.some(({ text }) => text.includes('\t'))) element.limit = 'read-only';
  return { element, next };
}

/** A line of a table, by its columns. */
class Row {
  /** One character for each column. */
  readonly shape: string;
  /** For each column, its index in the line's text. Undefined if columns and indexes are the same. */
  readonly #indexes: number[] | undefined;

  constructor(
    readonly line: Line,
    margin: number,
  ) {
    const inset = line.text ? line.indent - margin : 0;
    this.shape = line.text;
    if (inset === 0 && /^[ -~]*$/.test(line.text)) return;
    const indexes = Array<number>(inset).fill(0);
    let [shape, index] = [' '.repeat(inset), 0];
    for (const character of line.text) {
      const width = character === '\t' ? 8 - ((margin + shape.length) % 8) : widthOf(character);
      shape += (character === '\t' ? ' ' : character > '~' ? 'x' : character).repeat(width);
      while (indexes.length < shape.length) indexes.push(index);
      index += character.length;
    }
    [this.shape, this.#indexes] = [shape, indexes];
  }

  between(left: number, right: number): Line {
    const { text, start } = this.line;
    const [from, to] = [left, right].map((column) =>
      Math.min(this.#indexes ? (this.#indexes[column] ?? Infinity) : column, text.length),
    );
    const indent = left + this.shape.slice(left, right).search(/\S|$/);
    return { ...trimmed(text.slice(from, to), start + from!, 0), indent };
  }
}

function cellOf(rows: Row[], { left, right }: Box, body: BodyReader): Element {
  const lines = rows.map((row) => row.between(left, right));
  const cellLines = rows.flatMap(({ shape }, index): CellLine[] => {
    const { text, start, end } = lines[index]!;
    const free = right - left - shape.slice(left, right).trimEnd().length;
    // Keep one space before a border.
    const room = shape[right] === '|' || shape[right] === '+' ? Math.max(0, free - 1) : free;
    return text ? [{ start, end, room, isPadded: shape.length > right }] : [];
  });
  const [first = rows[0]!.line, last = first] = [cellLines[0], cellLines.at(-1)];
  return { ...branch('cell', first, last, body(lines)), cellLines };
}

/** The cells of a grid table. Undefined if the boxes do not fill the table. */
function gridLayout(rows: Row[]): Layout | undefined {
  const shapes = rows.map(({ shape }) => shape);
  const width = shapes[0]!.length;
  if (shapes.length < 3 || shapes.some(({ length }) => length !== width)) return undefined;
  const budget = { steps: STEPS_PER_CHARACTER * width * shapes.length };
  /** For each column, the row of the border that its cells have reached. */
  const reached = Array<number>(width - 1).fill(0);
  const cells: Box[] = [];
  for (let top = 0; top < shapes.length - 1; top++) {
    for (let left = 0; left < width - 1; left++) {
      if (reached[left] !== top) continue;
      const cell = boxFrom(shapes, top, left, budget);
      if (!cell || reached.slice(left, cell.right).some((row) => row !== top)) return undefined;
      reached.fill(cell.bottom, left, cell.right);
      if (cell.bottom > cell.top) cells.push(cell);
    }
  }
  return { cells, bodyTop: shapes.findIndex((shape) => /^\+=[=+]+=\+$/.test(shape)) + 1 };
}

/** The inside of the smallest box that has this top left corner. */
function boxFrom(shapes: string[], top: number, left: number, budget: { steps: number }): Box | undefined {
  const isAcross = (row: number, column: number): boolean =>
    budget.steps-- > 0 && '-=+'.includes(shapes[row]![column] ?? ' ');
  const isDown = (row: number, column: number): boolean =>
    budget.steps-- > 0 && '|+'.includes(shapes[row]?.[column] ?? ' ');
  for (let right = left + 1; isAcross(top, right); right++) {
    if (shapes[top]![right] !== '+') continue;
    for (let bottom = top + 1; isDown(bottom, right) && isDown(bottom, left); bottom++) {
      if (shapes[bottom]![right] !== '+' || shapes[bottom]![left] !== '+') continue;
      let column = left + 1;
      while (column < right && isAcross(bottom, column)) column++;
      if (column === right) return { top: top + 1, bottom, left: left + 1, right };
    }
  }
  return undefined;
}

/**
 * A simple table ends after its third border, or its second if a blank line follows. Failing that, it ends at the last
 * line that could be a row.
 */
function endOfSimpleTable(lines: Line[], at: number): number {
  let borders = 1;
  let end = at + 1;
  for (let index = at + 1; index < lines.length; index++) {
    const { text, indent } = lines[index]!;
    if (text) end = index + 1;
    const isBorder = indent === lines[at]!.indent && /^=[= ]*$/.test(text);
    if (isBorder && (++borders === 3 || !lines[index + 1]?.text || text.length !== lines[at]!.text.length)) break;
  }
  return end;
}

/** The cells of a simple table. Undefined if it is not closed, or has text between two columns. */
function simpleLayout(rows: Row[]): Layout | undefined {
  const shapes = rows.map(({ shape }) => shape);
  const border = shapes[0]!;
  if (shapes.length < 3 || !shapes.at(-1)!.startsWith('=') || shapes.at(-1)!.length !== border.length) return undefined;
  const columns = columnsOf(border);
  const layout: Layout = { cells: [], bodyTop: 0 };
  let steps = STEPS_PER_CHARACTER * shapes.reduce((sum, { length }) => sum + length + 1, 0);
  let top: number | undefined;
  for (const [index, shape] of shapes.entries()) {
    const isRule = /^(?:-[- ]*|=[= ]*)$/.test(shape);
    if (!isRule && shape.slice(0, columns[0]!.right).trim() === '') continue;
    // A rule under a row says which of its columns are joined.
    for (const { left, right, next } of top === undefined ? [] : isRule ? columnsOf(shape) : columns) {
      const drawn = shapes.slice(top, index);
      if ((steps -= drawn.length) < 0) return undefined;
      if (drawn.every(({ length }) => length <= left)) break;
      if (drawn.some((line) => line.slice(right, next).trim() !== '')) return undefined;
      layout.cells.push({ top: top!, bottom: index, left, right });
    }
    top = isRule ? undefined : index;
    if (isRule && shape[0] === '=' && index > 0 && index < shapes.length - 1) layout.bodyTop = index + 1;
  }
  return layout;
}

/** The columns that a rule draws. The last one has no right edge. */
function columnsOf(rule: string): { left: number; right: number; next: number }[] {
  return Array.from(rule.matchAll(/(\S+) */g), ({ 0: spaced, 1: marks, index }) => {
    const next = index + spaced.length;
    return next === rule.length
      ? { left: index, right: Infinity, next: Infinity }
      : { left: index, right: index + marks!.length, next };
  });
}
