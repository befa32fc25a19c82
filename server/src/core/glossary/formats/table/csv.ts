/** The rows of a CSV or TSV file. */
import { MOST_ENTRIES, MOST_FAULTS, TOO_MANY_ENTRIES } from '../data/entries';
import { csvLibrary } from '../data/libraries';
import { findHeader, HEADER_ROWS, type Header, type Row } from './columns';

const SEPARATORS = [',', ';', '\t', '|'];
const START_LENGTH = 2 ** 15;
/** A spreadsheet may save a million empty rows, and each would cost the parser as much as a full one. */
const EMPTY_ROW = /^[ \t\u00A0,;]+$/gm;
const LINE_FEED = 10;

export interface CsvRows {
  rows: Row[];
  /** The lines on which a quotation mark opens a cell that never closes. */
  unclosed: number[];
}

export interface CsvStart {
  separator: string;
  rows: Row[];
  header?: Header;
}

/** The text with LF line ends, and its empty rows cleared. Each line keeps its number. */
export function tidied(text: string): string {
  return text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(EMPTY_ROW, '');
}

/**
 * Finds the separator and the header. Excel's `sep=` line decides, or else the separator that gives the best header.
 */
export function readStart(text: string): CsvStart {
  const stated = /^"?sep=(.)/i.exec(text)?.[1];
  const widthOf = ({ rows, header }: CsvStart): number =>
    header?.columns.length ?? Math.max(0, ...rows.map(({ cells }) => cells.length));
  const starts = (stated ? [stated] : SEPARATORS).map((separator) => {
    const { rows } = readRows(text.slice(0, START_LENGTH), separator, 2 * HEADER_ROWS);
    return { separator, rows, header: findHeader(rows) };
  });
  // With the wrong separator, a title such as "Terms" passes for the header of a single column.
  const rank = (start: CsvStart): number => (widthOf(start) > 1 ? (start.header?.known ?? 0) : 0);
  return starts.sort((a, b) => rank(b) - rank(a) || widthOf(b) - widthOf(a))[0]!;
}

/** Parses the rows. A stray quotation mark affects only its own line, which is retried with the mark as plain text. */
export function readRows(text: string, delimiter: string, wanted = Infinity): CsvRows {
  const { parse, CsvError } = csvLibrary();
  const bytes = Buffer.from(text);
  const options = { delimiter, record_delimiter: '\n', relax_column_count: true, trim: true, skip_empty_lines: true };
  const read: CsvRows = { rows: [], unclosed: [] };
  let [offset, line, records] = [0, 0, 0];
  const passEmptyLines = (): void => {
    for (; bytes[offset] === LINE_FEED; offset++) line++;
  };
  const take = (cells: string[], end: number): null => {
    passEmptyLines();
    const isStatement = line === 0 && /^sep=/i.test(cells[0] ?? '');
    if (!isStatement && cells.some((cell) => cell.trim())) read.rows.push({ line, cells });
    if (++records > MOST_ENTRIES + HEADER_ROWS) throw new Error(TOO_MANY_ENTRIES);
    for (; offset < end; offset++) if (bytes[offset] === LINE_FEED) line++;
    return null;
  };
  const isParsed = (work: () => unknown): boolean => {
    try {
      work();
      return true;
    } catch (error) {
      if (error instanceof CsvError) return false;
      throw error;
    }
  };
  while (offset < bytes.length && read.rows.length < wanted && read.unclosed.length <= MOST_FAULTS) {
    const start = offset;
    const on_record = (cells: string[], info: { bytes: number }): null => take(cells, start + info.bytes);
    if (
      isParsed(() =>
        parse(bytes.subarray(start), { ...options, on_record, to: Math.min(wanted, Number.MAX_SAFE_INTEGER) }),
      )
    )
      break;
    passEmptyLines();
    const end = bytes.indexOf(LINE_FEED, offset) + 1 || bytes.length;
    const loosely = { ...options, trim: false, ltrim: true, relax_quotes: true };
    if (isParsed(() => take(parse(bytes.subarray(offset, end), loosely)[0] ?? [], end))) continue;
    read.unclosed.push(line);
    take([], end);
  }
  return { ...read, rows: read.rows.slice(0, wanted) };
}
