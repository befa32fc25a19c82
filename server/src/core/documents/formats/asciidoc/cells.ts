/** Cuts the lines of a table into cells, and gives each the style that Asciidoctor would. */
import type { EditLimit } from '../../structure';
import type { BlockAttributes } from './attribute-list';
import { INCLUDE, partOf, type Line } from './lines';

/** The specifier that may come before a cell's bar: `2+`, `.3+^`, `3*`, `a`. */
const CELL_SPEC = /^(?:(?=\.?\d)(\d*)(?:\.(\d*))?([*+]))?[<^>]?(?:\.[<^>]?)?([a-z])?$/;
const COLUMN_SPEC = /^(?:(\d+)\*)?[<^>.]*(?:\d+%?|~)?([a-z])?$/;
const LONGEST_SPEC = 16;
const MOST_COLUMNS = 1000;
const SEPARATORS: Record<string, string> = { csv: ',', tsv: '\t', dsv: ':' };

export interface Cell {
  /** The first line starts just after the cell's separator. */
  lines: Line[];
  /** How many columns it spans. */
  columns: number;
  rows: number;
  /** `a` holds blocks, `l` is literal and `m` is code. */
  style?: string;
  isHeader?: boolean;
  limit?: EditLimit;
  /** Whether its column is uncertain, as after an include or a repeated cell. */
  isColumnUnsure?: boolean;
}

/** The cells of a table. `opener` is its opening delimiter, and `lines` are its content without comments. */
export function tableCells(lines: Line[], opener: string, attributes: BlockAttributes): Cell[] {
  const format = attributes.named.get('format') ?? { ',': 'csv', ':': 'dsv' }[opener[0]!] ?? 'psv';
  const usual = SEPARATORS[format] ?? opener[0]!;
  const separator = attributes.named.get('separator')?.replace('\\t', '\t') || usual;
  const cells = format in SEPARATORS ? dataCells(lines, separator, format !== 'dsv') : barCells(lines, separator);
  // A new link would add commas and colons, which may be separators. A custom separator may occur even in plain words.
  const limit = /[\p{L}\d ./{-]/u.test(separator) ? 'read-only' : /^[|!¦]$/.test(separator) ? undefined : 'words-only';
  for (const cell of cells) cell.limit = limit;
  const { options } = attributes;
  const looksHeaded = !!lines[0]?.text && lines[1]?.text === '' && startsCell(lines, cells);
  placeInColumns(
    cells,
    lines,
    attributes,
    options.includes('header') || (looksHeaded && !options.includes('noheader')),
  );
  return cells;
}

/** Whether the first row ends at the blank line under it. */
function startsCell(lines: Line[], cells: Cell[]): boolean {
  const lastOnFirstLine = cells.findLast((cell) => cell.lines[0]!.start <= lines[0]!.end);
  return lastOnFirstLine?.lines.slice(1).every(({ text }) => text === '') ?? false;
}

export function barCells(lines: Line[], bar: string): Cell[] {
  const cells: Cell[] = [];
  let isColumnUnsure = false;
  for (const line of lines) {
    const { text } = line;
    let from = 0;
    for (let at = text.indexOf(bar); at >= 0; at = text.indexOf(bar, at + bar.length)) {
      if (text[at - 1] === '\\') continue;
      const before = text.slice(Math.max(from, at - LONGEST_SPEC), at);
      const word = /\S*$/.exec(before)![0];
      const spec = word.length < before.length || at === word.length ? CELL_SPEC.exec(word) : null;
      const [written = '', columns, rows, operator, style] = spec ?? [];
      const rest = partOf(line, from, at - written.length);
      if (from > 0 || rest.text) cells.at(-1)?.lines.push(rest);
      const spans = (count?: string): number => (operator === '+' && Math.min(Number(count), MOST_COLUMNS)) || 1;
      isColumnUnsure ||= operator === '*';
      cells.push({ lines: [], columns: spans(columns), rows: spans(rows), style, isColumnUnsure });
      from = at + bar.length;
    }
    cells.at(-1)?.lines.push(from === 0 ? line : { ...partOf(line, from), followsCondition: line.followsCondition });
    isColumnUnsure ||= INCLUDE.test(text);
  }
  return cells;
}

/** The cells of a CSV, TSV or DSV table. With `hasQuotes`, a quoted value may hold separators and line ends. */
function dataCells(lines: Line[], separator: string, hasQuotes: boolean): Cell[] {
  const cells: Cell[] = [];
  let isQuoted = false;
  for (const line of lines) {
    const { text } = line;
    if (!isQuoted && (text === '' || INCLUDE.test(text))) continue;
    if (!isQuoted) cells.push({ lines: [], columns: 1, rows: 1 });
    let from = 0;
    for (let at = 0; at < text.length; at++) {
      if (hasQuotes && text[at] === '"' && (isQuoted || text[at - 1] === '"' || !text.slice(from, at).trim()))
        isQuoted = !isQuoted;
      else if (!isQuoted && text.startsWith(separator, at) && (hasQuotes || text[at - 1] !== '\\')) {
        cells.at(-1)!.lines.push(partOf(line, from, at));
        cells.push({ lines: [], columns: 1, rows: 1 });
        from = at + separator.length;
      }
    }
    cells.at(-1)!.lines.push(partOf(line, from));
  }
  if (hasQuotes) cells.forEach(unquote);
  return cells;
}

function unquote({ lines }: Cell): void {
  const lead = /^\s*"/.exec(lines[0]!.text)?.[0];
  if (!lead || !lines.at(-1)!.text.endsWith('"')) return;
  lines[0] = partOf(lines[0]!, lead.length);
  lines.push(partOf(lines.pop()!, 0, -1));
}

/**
 * Gives each cell its column's style. Asciidoctor finds the column by counting the earlier cells in the row, whatever
 * they span.
 */
function placeInColumns(cells: Cell[], lines: Line[], { named }: BlockAttributes, hasHeader: boolean): void {
  const styles = columnStyles(named.get('cols') ?? '');
  const firstLine = lines.find(({ text }) => text);
  const onFirstLine = cells.filter((cell) => cell.lines[0]!.start <= firstLine!.end);
  const width = styles?.length || onFirstLine.reduce((sum, { columns }) => sum + columns, 0);
  const stylesMatter = styles?.some((style) => /[alm]/.test(style)) ?? true;
  /** For each row, the change in the number of columns that cells from the rows above take up. */
  const changes = new Map<number, number>();
  let [row, place, filled, fromAbove, isColumnUnsure] = [0, 0, 0, 0, styles === undefined];
  for (const cell of cells) {
    isColumnUnsure ||= cell.isColumnUnsure === true || (place > 0 && cell.lines[0]!.followsCondition === true);
    cell.isHeader = hasHeader && row === 0;
    if (isColumnUnsure && stylesMatter && !cell.style) cell.limit = 'read-only';
    else if (!cell.isHeader) cell.style ??= styles?.[place];
    changes.set(row + 1, (changes.get(row + 1) ?? 0) + cell.columns);
    changes.set(row + cell.rows, (changes.get(row + cell.rows) ?? 0) - cell.columns);
    [place, filled] = [place + 1, filled + cell.columns];
    if (filled + fromAbove < width) continue;
    [row, place, filled] = [row + 1, 0, 0];
    fromAbove += changes.get(row) ?? 0;
  }
}

/** The style of each column. Undefined if `cols` uses an attribute, which only the site's build knows. */
function columnStyles(cols: string): string[] | undefined {
  const written = cols.replaceAll(' ', '');
  if (written.includes('{')) return undefined;
  const specs = /^\d+$/.test(written) ? [`${written}*`] : written ? written.split(/[,;]/, MOST_COLUMNS) : [];
  return specs.flatMap((spec) => {
    const [found, count = 1, style = ''] = COLUMN_SPEC.exec(spec) ?? [];
    return found === undefined ? [] : new Array<string>(Math.min(Number(count), MOST_COLUMNS)).fill(style);
  });
}
