/** The terms that a section lists as the rows of a table. */
import { plainText } from '../../../documents/formats/markdown/inline';
import { namesColumn } from '../../../language/labels';
import { isLabel } from '../../../language/page-labels';
import type { Value } from '../../directives';
import type { GlossaryEntry, Line, Section } from '../../entry';
import { isRuleDirective, takesChoice } from '../../rule-directives';
import { impliedDirective } from './definitions';
import { isIndexHeading } from './entries';
import { isRuleCell, withoutForeignColumns } from './rule-columns';

const TABLE_RULE = /^(?=.*\|)[\s|:]*-[\s|:-]*$/;
/** The columns besides Avoid that are added when a user settles a spelling. */
const ADDED_RULES = ['fix', 'link'];
const OTHER_ROLES = ['related', 'avoid', 'aliases', 'description'] as const;

export interface Table {
  /** Whether it has a column headed "Term". Such a table gives terms wherever it is on the page. */
  isOfTerms: boolean;
  /** Also true for a column headed "Name", though that may only list the fields of one term. */
  hasTermColumn: boolean;
  hasDescriptions: boolean;
  rows: GlossaryEntry[];
}

export function tablesIn({ body }: Section): Table[] {
  if (!body.some(({ text }) => text.includes('|'))) return [];
  return body.flatMap((rule, index) => {
    const header = body[index - 1];
    if (!header || !TABLE_RULE.test(rule.text)) return [];
    const names = cellsOf(header).map((cell) => plainText(cell.text));
    const named = names.findIndex((name) => namesColumn('term', name));
    let end = index + 1;
    while (body[end]?.text.includes('|')) end++;
    const termColumn = Math.max(0, named);
    const roles = names.map((name, column) =>
      column === termColumn ? 'term' : OTHER_ROLES.find((role) => namesColumn(role, name)),
    );
    const rows = body.slice(index + 1, end).flatMap((row) => rowEntry(row, names, roles) ?? []);
    const spare = names.findIndex((name, column) => !roles[column] && !takesChoice(name.toLowerCase()));
    const held = roles.map((role, column) => role ?? ADDED_RULES.find((rule) => rule === names[column]!.toLowerCase()));
    const columns = roles.includes('description') || spare < 0 ? held : held.with(spare, 'description');
    for (const row of rows) Object.assign(row, { columns, headerLine: header.number });
    return {
      isOfTerms: isLabel('termHeader', names[termColumn] ?? ''),
      hasTermColumn: named >= 0,
      hasDescriptions: names.some((name) => namesColumn('description', name)),
      rows: withoutForeignColumns(rows),
    };
  });
}

function rowEntry(row: Line, names: string[], roles: (string | undefined)[]): GlossaryEntry | undefined {
  const cells = cellsOf(row);
  const title = cells[roles.indexOf('term')];
  if (
    !title ||
    plainText(title.text) === '' ||
    (cells.length > 1 && cells.every((cell) => cell === title || !cell.text) && isIndexHeading(plainText(title.text)))
  )
    return undefined;
  const isSpare = (cell: Value, column: number): boolean =>
    column < names.length && !roles[column] && !isRuleCell(names[column]!, cell);
  const description = roles.includes('description') ? cells[roles.indexOf('description')] : cells.find(isSpare);
  // "Also:" is in the last cell, unless columns for rules were added after that cell.
  const beforeRules = cells.findLast(
    (_, column) => roles[column] !== 'avoid' && !ADDED_RULES.some((rule) => rule === names[column]?.toLowerCase()),
  );
  const inline = new Map(
    cells.flatMap((cell) => {
      const also = cell === cells.at(-1) || cell === beforeRules ? /(?<=(?:^|\s)Also: ).+/.exec(cell.text) : null;
      return also ? [[cell, { text: also[0], start: cell.start + also.index, end: cell.end }]] : [];
    }),
  );
  return {
    layout: 'table-row',
    title: { ...title, number: row.number },
    column: title.start - row.start,
    description: description?.text.replace(/(?:^|\s)Also: .+/, '').replaceAll('\\|', '|') ?? '',
    directives: cells
      .flatMap((cell, column) => {
        const name = names[column]?.toLowerCase() ?? '';
        const role = roles[column] ?? (isRuleDirective(name) ? name : undefined);
        const also = inline.get(cell);
        const list = also ? { ...cell, text: cell.text.slice(0, also.start - cell.start - 'Also: '.length) } : cell;
        return role && role !== 'term' && role !== 'description' ? [impliedDirective(role, list)] : [];
      })
      .concat(Array.from(inline.values(), (also) => impliedDirective('aliases', also))),
    body: [row],
    endLine: row.number + 1,
  };
}

export function cellsOf(row: Line): Value[] {
  let start = row.start;
  const cells = row.text.split(/(?<!\\)\|/).map((written) => {
    const text = written.trim();
    const cell = { text, start: start + (text ? written.indexOf(text) : Math.min(1, written.length)), end: 0 };
    start += written.length + 1;
    return { ...cell, end: cell.start + text.length };
  });
  return cells.slice(/^\s*\|/.test(row.text) ? 1 : 0, /(?<!\\)\|\s*$/.test(row.text) ? -1 : undefined);
}
