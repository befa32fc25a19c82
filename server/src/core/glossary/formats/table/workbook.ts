/** The sheets of an .xlsx workbook, with each cell as text. A formula is the value that was saved with it. */
import { joinPath } from '../../../text/paths';
import { MOST_ENTRIES, TOO_MANY_ENTRIES } from '../data/entries';
import { elementsIn, readElements, textIn, type XmlElement } from '../data/xml';
import { HEADER_ROWS, MOST_COLUMNS, type Row } from './columns';
import { NOT_A_WORKBOOK, unzip } from './unzip';

const SHARED_PARTS = ['xl/workbook.xml', 'xl/_rels/workbook.xml.rels', 'xl/sharedstrings.xml'];
const SHEET_PART = /^xl\/worksheets\/[^/]+\.xml$/;
const LAST_ROW = 2 ** 20;
/** A limit on the cells' total length, since one shared string can fill any number of cells. */
const MOST_CHARACTERS = 20_000_000;

export interface Sheet {
  name: string;
  isHidden: boolean;
  /** None for a hidden sheet. */
  rows: Row[];
}

/** Throws an error whose message completes "The file …". */
export function readSheets(bytes: Uint8Array): Sheet[] {
  const parts = unzip(bytes, (name) => SHARED_PARTS.includes(name) || SHEET_PART.test(name));
  const forEach = (part: string, name: string, take: (element: XmlElement) => void): void => {
    if (!readElements(parts.get(part) ?? '', [name], take).isComplete) throw new Error(NOT_A_WORKBOOK);
  };
  const targets = new Map<string | undefined, string>();
  forEach('xl/_rels/workbook.xml.rels', 'relationship', ({ attributes: { id, target = '' } }) =>
    targets.set(id, (target.startsWith('/') ? target.slice(1) : joinPath('xl', target)).toLowerCase()),
  );
  const strings: string[] = [];
  if (parts.has('xl/sharedstrings.xml')) forEach('xl/sharedstrings.xml', 'si', (item) => strings.push(stringOf(item)));

  const sheets: Sheet[] = [];
  let [rowCount, characters] = [0, 0];
  forEach('xl/workbook.xml', 'sheet', ({ attributes: { id, name = '', state = 'visible' } }) => {
    const part = targets.get(id) ?? '';
    // A chart is a sheet too.
    if (/^xl\/(?:chart|dialog|macro)sheets\//.test(part)) return;
    const sheet: Sheet = { name, isHidden: state !== 'visible', rows: [] };
    sheets.push(sheet);
    let line = -1;
    if (!sheet.isHidden)
      forEach(part, 'row', (row) => {
        const number = Number(row.attributes.r);
        line = Number.isInteger(number) && number > 0 && number <= LAST_ROW ? number - 1 : line + 1;
        const cells = cellsOf(row, strings);
        if (cells.length === 0) return;
        for (const cell of cells) characters += cell?.length ?? 1;
        if (characters > MOST_CHARACTERS) throw new Error('holds more than 20 million characters; split it');
        if (++rowCount > MOST_ENTRIES + HEADER_ROWS) throw new Error(TOO_MANY_ENTRIES);
        sheet.rows.push({ line, cells });
      });
    parts.delete(part);
  });
  return sheets;
}

/** A sheet for an editor to show. Each row is on the line of its number, with tabs between its cells. */
export function sheetAsText({ rows }: Sheet): string {
  const lines: string[] = [];
  for (const row of rows) lines[row.line] = Array.from(row.cells, (cell = '') => cell.replace(/\s/g, ' ')).join('\t');
  return `${lines.join('\n')}\n`;
}

/** A row's cells, up to the last one that is not empty. */
function cellsOf(row: XmlElement, strings: string[]): Row['cells'] {
  const cells: Row['cells'] = [];
  let column = -1;
  for (const cell of row.children) {
    if (typeof cell === 'string' || cell.name !== 'c') continue;
    column = columnOf(cell.attributes.r) ?? column + 1;
    const text = column < MOST_COLUMNS ? valueOf(cell, strings) : '';
    if (/\S/.test(text)) cells[column] = text;
  }
  return cells;
}

/** The column of a cell reference, from 0: 27 for `AB12`. */
function columnOf(reference = ''): number | undefined {
  const letters = /^[A-Z]+/.exec(reference)?.[0];
  return letters ? [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0) - 1 : undefined;
}

function valueOf(cell: XmlElement, strings: string[]): string {
  const type = cell.attributes.t;
  if (type === 'inlineStr') return stringOf(cell);
  const saved = elementsIn(cell).find(({ name }) => name === 'v');
  const value = saved ? textIn(saved) : '';
  if (value === '' || type === 'e') return '';
  if (type === 'b') return String(value === '1').toUpperCase();
  const text = type === 's' ? strings[Number(value)] : unescaped(value);
  if (text === undefined) throw new Error(NOT_A_WORKBOOK);
  return text;
}

/** Rich text is in runs. `rPh` is the reading that Excel keeps beside Japanese words. */
function stringOf(item: XmlElement): string {
  const runs = elementsIn(item, ['rph']).filter(({ name }) => name === 't');
  return unescaped(runs.map(textIn).join(''));
}

function unescaped(text: string): string {
  return text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}
