/** A glossary kept in a spreadsheet, read by the names of its columns. */
import { DataFile, refuseOtherEncoding, type Place } from '../data/entries';
import { endingOf, mayBeDataFile, startOf } from '../data/places';
import type { GlossaryFormat, GraphFile, SourceKind } from '../format';
import { columnsFor, findHeader, whyUnclear, type Header, type Row } from './columns';
import { readRows, readStart, tidied } from './csv';
import { findTables } from './find';
import { addTables, type Table } from './rows';
import { readSheets } from './workbook';

const TEXT_ENDINGS = ['csv', 'tsv', 'tab'];
const WORKBOOK_ENDINGS = ['xlsx', 'xlsm'];
/** These cannot be read. They are claimed so that the error can say how to save them. */
const OTHER_WORKBOOKS = ['xls', 'xlsb', 'ods', 'numbers'];
const LARGEST_WORKBOOK_ON_CHANCE = 2 ** 17;

export const CSV: GlossaryFormat = {
  name: 'a table',
  claims: (path, kind) => mayBeDataFile(path, kind) && TEXT_ENDINGS.includes(endingOf(path)),
  read: (text, path, kind, _, language) => readCsv(tidied(text), new DataFile(CSV, path), kind, language),
  find: (paths, neighbours) =>
    findTables(claimedBy(CSV, paths), (path) =>
      [readStart(tidied(startOf(neighbours.bytes(path)))).header ?? []].flat(),
    ),
};

export const WORKBOOK: GlossaryFormat = {
  name: 'a workbook',
  claims: (path, kind) =>
    mayBeDataFile(path, kind) &&
    (WORKBOOK_ENDINGS.includes(endingOf(path)) || (kind === 'glossary' && OTHER_WORKBOOKS.includes(endingOf(path)))),
  isBinary: true,
  read: (_, path, kind, neighbours, language) =>
    readWorkbook(neighbours.bytes(path!), new DataFile(WORKBOOK, path), kind, language),
  find: (paths, neighbours) =>
    findTables(claimedBy(WORKBOOK, paths), (path, isOnChance) => {
      const bytes = neighbours.bytes(path);
      if (isOnChance && bytes.length > LARGEST_WORKBOOK_ON_CHANCE) return [];
      return readSheets(bytes).flatMap(({ rows }) => findHeader(rows) ?? []);
    }),
};

function claimedBy(format: GlossaryFormat, paths: readonly string[]): string[] {
  return paths.filter((path) => format.claims(path, 'in-glossary'));
}

function readCsv(text: string, file: DataFile, kind: SourceKind, language: string | undefined): GraphFile {
  const { separator, header, rows: firstRows } = readStart(text);
  if (header || kind === 'glossary') refuseOtherEncoding(text, 'save it as “CSV UTF-8”');
  if (!header) return unclear(firstRows, file, kind);
  const columns = columnsFor(header, language);
  if (!columns) throw new Error(whyNotIn(language!, [header]));

  const { rows, unclosed } = readRows(text, separator);
  for (const line of unclosed)
    file.fault('has a quotation mark that is never closed', { line }, 'close it, or double it');
  const width = rows[header.at]!.cells.length;
  // If no column holds a list, extra cells are the rest of a definition whose separators were not quoted.
  const endsInDefinition =
    columns.some(({ index, role }) => index === width - 1 && role === 'description') &&
    !columns.some(({ role }) => role === 'aliases' || role === 'avoid' || role === 'related');
  const fitting = rows.filter(({ line, cells }, at) => {
    if (at <= header.at || !cells.slice(width).some(Boolean)) return true;
    if (endsInDefinition)
      cells.push(
        cells
          .splice(width - 1)
          .filter(Boolean)
          .join(`${separator} `),
      );
    else
      file.fault(
        'has more cells than its header',
        { line },
        `put a cell that contains “${separator}” in double quotes`,
      );
    return endsInDefinition;
  });
  const lines = text.split('\n');
  const placeOf = ({ line: first, cells }: Row, column: number): Place => {
    const line = first + cells.slice(0, column).join('').split('\n').length - 1;
    return { line, character: Math.max(0, lines[line]?.indexOf(cells[column] ?? '') ?? 0) };
  };
  addTables([{ rows: fitting, header, columns, placeOf }], file, language);
  return file.done(language ?? columns[0]!.language);
}

function readWorkbook(bytes: Uint8Array, file: DataFile, kind: SourceKind, language: string | undefined): GraphFile {
  const sheets = readSheets(bytes).map((sheet) => ({ ...sheet, header: findHeader(sheet.rows) }));
  const headers = sheets.flatMap(({ header }) => header ?? []);
  if (headers.length === 0) return unclear(sheets.find(({ rows }) => rows.length > 0)?.rows ?? [], file, kind);
  // Beside a sheet of terms and definitions, one with only a "Name" is a list of authors or of changes.
  const leastKnown = Math.min(2, Math.max(...headers.map(({ known }) => known)));
  const tables = sheets.flatMap(({ name: sheet, isHidden, rows, header }): Table[] => {
    const columns = header && header.known >= leastKnown ? columnsFor(header, language) : undefined;
    const placeOf = ({ line, cells }: Row, column: number): Place => {
      const character = cells.slice(0, column).join('').length + Math.min(column, cells.length);
      return { sheet, line, character };
    };
    if (header && columns) return [{ rows, header, columns, placeOf }];
    if (isHidden || rows.length > 0)
      file.leaveOut(
        `The sheet “${sheet}”`,
        isHidden ? 'it is hidden' : 'it has no header that names a column of terms to read',
      );
    return [];
  });
  if (tables.length === 0) throw new Error(whyNotIn(language!, headers));
  addTables(tables, file, language);
  return file.done(language ?? tables[0]!.columns[0]!.language);
}

/**
 * Handles a table with no header. That is an error only if the config lists it, since a folder of pages may have data
 * too.
 */
function unclear(rows: Row[], file: DataFile, kind: SourceKind): GraphFile {
  if (kind === 'glossary') throw new Error(whyUnclear(rows));
  file.leaveOut('The table', `it ${whyUnclear(rows)}`);
  return file.done();
}

function whyNotIn(language: string, headers: Header[]): string {
  const languages = headers.flatMap(({ columns }) =>
    columns.flatMap((column) => (column.role === 'term' && column.language) || []),
  );
  return `has no column of terms in the language “${language}”; it has ${[...new Set(languages)].join(', ')}`;
}
