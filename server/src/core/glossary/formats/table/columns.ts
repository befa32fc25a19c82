/** Finds a table's header, and what each of its columns holds. */
import { baseLanguageOf, languageNamed } from '../../../language/codes';
import { namesColumn, usualHeaders } from '../../../language/labels';
import type { ColumnRole } from '../../../language/labels-shape';
import { takesChoice } from '../../rule-directives';
import { onOneLine, shortened } from '../data/entries';

/** How many non-empty rows are searched for the header. */
export const HEADER_ROWS = 20;
const LONGEST_HEADER = 40;
/** The `-BR` of `pt-BR`. */
const REGION = /(?<=(?:\b|_)[a-z]{2})[-_][A-Z]{2}\b/g;
export const MOST_COLUMNS = 500;

/**
 * A column gets the first role that fits. The order matters: "See also" contains "also", and "Reason to avoid" contains
 * "avoid".
 */
const ROLES: ColumnRole[] = [
  'conceptId',
  'replacement',
  'status',
  'language',
  'term',
  'url',
  'reason',
  'aside',
  'related',
  'avoid',
  'aliases',
  'description',
  'fullName',
  'note',
];

/** A row that is not empty. */
export interface Row {
  /** From 0. */
  line: number;
  cells: (string | undefined)[];
}

export interface Column {
  index: number;
  name: string;
  role?: ColumnRole;
  language?: string;
}

export interface Header {
  /** Its position among the rows. */
  at: number;
  /** The columns that have a name. At least one is for terms. */
  columns: Column[];
  /** How many of the columns have a name that we recognise. */
  known: number;
}

/** The row with the most recognised columns, one of them for terms. A title or a few notes may come before it. */
export function findHeader(rows: readonly Row[]): Header | undefined {
  let best: Header | undefined;
  let widestAbove = 0;
  for (const [at, row] of rows.slice(0, HEADER_ROWS).entries()) {
    const named = columnsOf(row);
    const standsOut = widestAbove <= 1 || named.length > widestAbove;
    const columns = withTermColumn(named, standsOut ? rows.slice(at + 1, at + HEADER_ROWS) : []);
    const known = named.filter(({ role }) => role && role !== 'aside').length;
    // A row of data may define the word "name", so one recognised cell is not enough to make a header.
    const isBetter = best ? known > best.known || (best.columns.length === 1 && named.length > 1) : true;
    if (columns && (known > 1 || standsOut) && isBetter) best = { at, columns, known };
    else if (best && best.columns.length > 1 && best.known > 1) break;
    widestAbove = Math.max(widestAbove, named.length);
  }
  return best;
}

/** Completes "The file …", for rows in which no header was found. */
export function whyUnclear(rows: readonly Row[]): string {
  const first = rows.slice(0, HEADER_ROWS).find((row) => columnsOf(row).length > 1) ?? rows[0];
  if (!first) return 'is empty';
  const written = columnsOf(first)
    .slice(0, 6)
    .map(({ name }) => `“${shortened(name)}”`);
  return (
    `has no column that is clearly the terms (it starts with ${written.join(', ')}); ` +
    `name the columns in a header row: ${usualHeaders().join(', ')}, or a language such as “en”`
  );
}

/** The language of the first column for terms, if its header says. */
export function mainLanguageOf({ columns }: Header): string | undefined {
  return mainColumnOf(columns).language;
}

/** The columns to read for a language. The first is the only one for terms. Undefined if the language has no terms. */
export function columnsFor({ columns }: Header, wanted: string | undefined): Column[] | undefined {
  const main = mainColumnOf(columns);
  const language = wanted === undefined ? main.language : baseLanguageOf(wanted);
  const own = columns.filter((column) => column.role === 'term' && language && column.language === language);
  const isMain = main.language === language || (main.language === undefined && own.length === 0);
  const term = isMain ? main : own.length > 0 ? mainColumnOf(own) : undefined;
  if (!term) return undefined;
  // A column of synonyms or the like that states no language belongs to the table's main language.
  const isShared = ({ role, name }: Column): boolean =>
    isMain || takesChoice(name.toLowerCase()) || ['description', 'note', 'url', 'conceptId'].includes(role!);
  const others = [
    ...columns.filter((column) => language && column.language === language),
    ...columns.filter((column) => !column.language && isShared(column)),
    ...columns.filter((column) => column.language && column.role === 'description' && !language),
  ];
  const asOther = (column: Column): Column[] =>
    column.role !== 'term' ? [column] : namesColumn('aliases', column.name) ? [{ ...column, role: 'aliases' }] : [];
  return [term, ...others.filter((column) => column !== term).flatMap(asOther)];
}

/** Whether the column spells the term out. "Stands for" does, and is also the definition if there is no other. */
export function givesFullName({ role, name }: Column): boolean {
  return role === 'fullName' || (role === 'description' && namesColumn('fullName', wordsOf(name).join(' ')));
}

/** The column of terms. If a table has both "Term" and "Abbreviation", the second gives synonyms. */
function mainColumnOf(columns: Column[]): Column {
  const forTerms = columns.filter(({ role }) => role === 'term');
  const spelledOut = forTerms.filter(({ name }) => !namesColumn('aliases', name));
  return spelledOut.find(({ language }) => !language) ?? spelledOut[0] ?? forTerms[0]!;
}

/**
 * Marks the column of terms. If none is named so, it is the column of replacements, or a first column of words beside
 * definitions.
 */
function withTermColumn(columns: Column[], below: readonly Row[]): Column[] | undefined {
  const withRole = (role: ColumnRole): Column | undefined => columns.find((column) => column.role === role);
  const hasWords = ({ index, role }: Column): boolean => {
    const words = new Set(below.map(({ cells }) => cells[index] ?? '').filter((cell) => /^\D+$/.test(cell)));
    return (!role || role === 'fullName') && 2 * words.size > below.length;
  };
  const term =
    withRole('term') ?? withRole('replacement') ?? (withRole('description') && columns.slice(0, 1).find(hasWords));
  return term && columns.map((column) => (column === term ? { ...column, role: 'term' } : column));
}

function columnsOf({ cells }: Row): Column[] {
  return cells.slice(0, MOST_COLUMNS).flatMap((cell, index) => {
    const name = onOneLine(cell ?? '');
    return name === '' ? [] : { index, name, ...(name.length <= LONGEST_HEADER && meaningOf(name)) };
  });
}

/** A header's role and language. The language may be alone, last or first: `de`, `Term (de)`, `German_definition`. */
function meaningOf(name: string): Pick<Column, 'role' | 'language'> {
  const words = wordsOf(name.replace(REGION, ''));
  const unbracketed = wordsOf(name.replace(/\(.*|\[.*/, ''));
  if (words.length === 1 && roleOf(words)) return { role: roleOf(words) };
  const whole = languageNamed(name) ?? languageNamed(words.join(' '));
  if (whole) return { role: 'term', language: whole };
  const [first = '', last = ''] = [words[0], words.at(-1)];
  const readings = [
    { language: languageNamed(last), role: roleOf(words.slice(0, -1)) },
    // Two letters at the start may be a word and not a language's code, as in "Is deprecated".
    { language: /^\p{Lu}\p{Ll}$/u.test(first) ? undefined : languageNamed(first), role: roleOf(words.slice(1)) },
    { language: languageNamed(unbracketed.join(' ')), role: 'term' as const },
  ];
  return readings.find(({ language, role }) => language && role) ?? { role: roleOf(words) ?? roleOf(unbracketed) };
}

function wordsOf(name: string): string[] {
  const spaced = name.replace(/\(s\)/i, 's').replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  return spaced.split(/[\s_()[\]:*#?-]+/).filter(Boolean);
}

function roleOf(words: string[]): ColumnRole | undefined {
  return ROLES.find((role) => namesColumn(role, words.join(' ')));
}
