import { strToU8, zipSync } from 'fflate';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/**
 * An .xlsx file with these sheets, each a list of rows. A text is a shared string, `{ shared }` is the XML of one, and
 * `{ type, xml }` is a cell's own XML.
 */
export function workbook(sheets, { hidden = [], parts = {} } = {}) {
  const strings = [];
  const cellOf = (cell, reference) => {
    if (cell.xml) return `<c r="${reference}" t="${cell.type}">${cell.xml}</c>`;
    const index = strings.push(cell.shared ?? `<t>${escaped(cell)}</t>`) - 1;
    return `<c r="${reference}" t="s"><v>${index}</v></c>`;
  };
  const rowOf = (cells, at) =>
    `<row r="${at + 1}">${cells.map((cell, column) => (cell ? cellOf(cell, 'ABCDEFGH'[column] + (at + 1)) : '')).join('')}</row>`;
  const names = Object.keys(sheets);
  const each = (write) => names.map(write).join('');
  const state = (name) => (hidden.includes(name) ? ' state="hidden"' : '');
  const files = {
    'xl/workbook.xml': `<workbook><sheets>${each((name, at) => `<sheet name="${name}" r:id="r${at}"${state(name)}/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, at) => `<Relationship Id="r${at}" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${sheets[name].map(rowOf).join('')}</sheetData></worksheet>`,
      ]),
    ),
    'xl/sharedStrings.xml': `<sst>${strings.map((xml) => `<si>${xml}</si>`).join('')}</sst>`,
    ...parts,
  };
  const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)]))),
  );
}
