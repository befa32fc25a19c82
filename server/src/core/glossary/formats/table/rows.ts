/** Reads the rows under a header as entries. */
import { plainText } from '../../../documents/formats/markdown/inline';
import { baseLanguageOf, languageNamed } from '../../../language/codes';
import { readsAs, statusNamed } from '../../../language/labels';
import type { ColumnRole, TermStatus } from '../../../language/labels-shape';
import { termKey } from '../../../text/fold';
import { LIST_SEPARATOR, splitList, type Directive } from '../../directives';
import {
  choiceIn,
  foreignColumns,
  goodValuesOf,
  isUnreadable,
  rulesIn,
  takesChoice,
  type ChoiceName,
  type ConceptRules,
} from '../../rule-directives';
import { readTitle } from '../../title';
import {
  LONGEST_TERM,
  onOneLine,
  shortened,
  type DataFile,
  type Entry,
  type Place,
  type RatedTerm,
} from '../data/entries';
import { impliedDirective } from '../markdown/definitions';
import { givesFullName, type Column, type Header, type Row } from './columns';

/** A cell under "Stands for" with more words than this is a definition, and not a name. */
const MOST_WORDS_IN_NAME = 10;

export interface Table {
  rows: Row[];
  header: Header;
  /** The columns to read. The first has the terms. */
  columns: Column[];
  placeOf: (row: Row, column: number) => Place;
}

/** Adds the tables' entries to `file`. Several rows of one concept are joined into one entry. */
export function addTables(tables: Table[], file: DataFile, language: string | undefined): void {
  const entries: Entry[] = [];
  const replaced: Entry[] = [];
  for (const table of tables) {
    const byConceptId = new Map<string, Entry>();
    const rows = rowsIn(language, table, file);
    const rulesOf = ruleReader(rows, table, file);
    for (const row of rows) {
      const read = readRow(row, table, file);
      if (!read) continue;
      read.entry.rules = rulesOf(row);
      const first = byConceptId.get(read.conceptId);
      if (read.isReplaced) replaced.push(read.entry);
      else if (first) join(first, read.entry);
      else entries.push(read.entry);
      if (read.conceptId && !read.isReplaced && !first) byConceptId.set(read.conceptId, read.entry);
    }
  }
  const byTerm = new Map<string, Entry>();
  const keyOf = ({ text }: RatedTerm): string => termKey(readTitle(text.slice(0, LONGEST_TERM)).name);
  for (const entry of replaced.length > 0 ? entries.toReversed() : [])
    for (const term of entry.terms) if (isInUse(term.status)) byTerm.set(keyOf(term), entry);
  for (const entry of replaced) {
    const key = keyOf(entry.terms[0]!);
    const first = byTerm.get(key);
    if (first) join(first, { ...entry, terms: entry.terms.slice(1), description: '' });
    else byTerm.set(key, entries[entries.push(entry) - 1]!);
  }
  for (const entry of entries) file.add(entry);
}

/**
 * The rows under the header. If a column gives each row's language, only those in the wanted or else the commonest one.
 */
function rowsIn(wanted: string | undefined, { rows, header, columns, placeOf }: Table, file: DataFile): Row[] {
  const heading = rows[header.at]!.cells.join();
  const body = rows.slice(header.at + 1).filter(({ cells }) => cells.join() !== heading);
  const column = columns.find(({ role }) => role === 'language');
  if (!column) return body;
  const languages = body.map(({ cells }) => languageNamed(cells[column.index]?.trim() ?? ''));
  const counts = new Map<string, number>();
  for (const code of languages) if (code) counts.set(code, (counts.get(code) ?? 0) + 1);
  const language = wanted ? baseLanguageOf(wanted) : [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
  const { index } = columns[0]!;
  return body.filter((row, at) => {
    const isOther = languages[at] !== undefined && languages[at] !== language;
    if (isOther)
      file.leaveOut(onOneLine(row.cells[index] ?? ''), `it is not in the language “${language}”`, placeOf(row, index));
    return !isOther;
  });
}

/** Reads the columns Severity, Fix and Link. A Link that is not a rule's value is an address. */
function ruleReader(rows: Row[], { columns, placeOf }: Table, file: DataFile): (row: Row) => ConceptRules {
  const ruleColumns = columns.filter(({ name, role }) => role !== 'term' && takesChoice(name.toLowerCase()));
  const cellsOf = ({ cells }: Row): (Directive & { column: Column })[] =>
    ruleColumns.flatMap((column) => {
      const [name, text] = [column.name.toLowerCase(), onOneLine(cells[column.index] ?? '')];
      if (text === '' || isBlank(text) || (name === 'link' && !choiceIn(name, text))) return [];
      return { ...impliedDirective(name, { text: shortened(text), start: 0, end: text.length }), column };
    });
  const avoidsTerms = columns.some(({ role }) => role === 'avoid' || role === 'replacement');
  const foreign = foreignColumns(rows.flatMap(cellsOf), avoidsTerms);
  return (row) => {
    const cells = cellsOf(row).filter(({ name }) => !foreign.has(name));
    for (const { name, value, column } of cells.filter(isUnreadable))
      file.leaveOut(
        value.text,
        `“${column.name}” takes ${goodValuesOf(name as ChoiceName)}`,
        placeOf(row, column.index),
      );
    return rulesIn(cells);
  };
}

/** If `isReplaced`, the entry's first term is the one to use, which may have a row of its own. */
function readRow(
  row: Row,
  { columns, placeOf }: Table,
  file: DataFile,
): { entry: Entry; conceptId: string; isReplaced: boolean } | undefined {
  const cellsOf = (role: ColumnRole, among = columns): string[] =>
    among.flatMap((column) => {
      const text = column.role === role ? (row.cells[column.index]?.trim() ?? '') : '';
      return text === '' || (role !== 'term' && isBlank(text)) ? [] : text;
    });
  const first = (role: ColumnRole): string => cellsOf(role)[0] ?? '';
  const listed = (role: ColumnRole): string[] =>
    cellsOf(role)
      .filter((cell) => !isTick(cell))
      .flatMap(itemsOf);

  const termColumn = columns[0]!;
  const place = placeOf(row, termColumn.index);
  // Translators put a term's variants in one cell.
  const written = termColumn.language ? first('term').split(/[;|\n]/) : [first('term')];
  const [name, ...variants] = written.map(termOf).filter(Boolean);
  const filled = row.cells.filter((cell) => cell?.trim()) as string[];
  if (!name) {
    const label = onOneLine(filled[0]!);
    if (termColumn.language) file.leaveOut(label, `it has no term in the language “${termColumn.language}”`, place);
    else if (filled.length === 1 && !first('description')) file.leaveOut(label, 'it is a heading or a note', place);
    else file.fault(`has no term for “${shortened(label)}”`, place, `fill in its “${termColumn.name}”`);
    return undefined;
  }
  if (filled.length === 1 && columns.length > 1 && isHeading(name))
    return void file.leaveOut(name, 'it is a heading or a note', place);

  const replacement = listed('replacement').find((text) => text !== name);
  const isTicked = cellsOf('avoid').some((cell) => readsAs('yes', cell));
  const stated = isTicked ? 'deprecated' : statusNamed(first('status'));
  const status = replacement && stated !== 'draft' && stated !== 'admitted' ? 'deprecated' : stated;
  const isReplaced = replacement !== undefined && status !== 'draft';
  const rated = (texts: string[], as: TermStatus | undefined): RatedTerm[] =>
    texts.map((text) => ({ text, status: as, ...place }));
  const spelledOut = columns.filter(givesFullName);
  const fullNames = [...cellsOf('fullName'), ...cellsOf('description', spelledOut).filter(mayBeName)]
    // Commas do not split it, since a name may have them: "Create, read, update and delete".
    .flatMap((cell) => cell.split(/[;|\n]/).map(termOf))
    .filter(Boolean);
  const [definition] = cellsOf(
    'description',
    columns.filter((column) => !spelledOut.includes(column)),
  );
  const terms = [
    ...rated(isReplaced ? [replacement] : [], undefined),
    ...rated([name], status),
    ...rated([...variants, ...fullNames, ...listed('aliases')], isInUse(status) ? 'admitted' : status),
    ...rated(listed('avoid'), 'deprecated'),
  ];
  const entry = {
    terms,
    description: definition || first('description') || first('note'),
    related: listed('related'),
    url: cellsOf('url').find((cell) => !choiceIn('link', cell)),
    reason: onOneLine(first('reason') || (status === 'deprecated' ? first('note') : '')),
  };
  return { entry, conceptId: first('conceptId'), isReplaced };
}

function join(entry: Entry, more: Entry): void {
  for (const term of more.terms) entry.terms.push(term);
  for (const name of more.related ?? []) entry.related?.push(name);
  entry.description ||= more.description;
  entry.url ||= more.url;
  entry.reason ||= more.reason;
  entry.rules = { ...more.rules, ...entry.rules };
}

function mayBeName(cell: string): boolean {
  return !/\p{Ll}{2}[.!?](?:\s|$)/u.test(cell) && cell.split(/\s+/).length <= MOST_WORDS_IN_NAME;
}

/** A table that a site is built from may have its terms in bold or as code. */
function termOf(cell: string): string {
  const text = onOneLine(cell);
  return /^(?:\*\*.+\*\*|`.+`)$/.test(text) ? plainText(text) : text;
}

/** Whether a cell that is alone in its row is an index letter, a comment or a dividing line. */
function isHeading(text: string): boolean {
  return /^\p{Lu}$|^#\s|^[^\p{L}\p{N}]+$/u.test(text) || readsAs('indexHeading', text);
}

function isInUse(status: TermStatus | undefined): boolean {
  return status !== 'deprecated' && status !== 'draft';
}

function isBlank(cell: string): boolean {
  return /^[-–—]+$/.test(cell) || readsAs('emptyCell', cell);
}

/** Whether the cell is a yes or a no. A "Deprecated" column may have those instead of terms. */
function isTick(cell: string): boolean {
  return readsAs('yes', cell) || readsAs('no', cell);
}

function itemsOf(cell: string): string[] {
  return cell
    .split(/[\n|]/)
    .map((line) => onOneLine(line).replace(/^[-*•] /, ''))
    .filter((line) => line.split(LIST_SEPARATOR).every((item) => item.length <= LONGEST_TERM))
    .flatMap((line) => splitList(line, 0, 'aliases'))
    .map(({ text }) => text)
    .filter((text) => !isBlank(text));
}
