/** The report for a pull request or a chat. */
import { withCommas } from '../../core/text/counted';
import type { Phrase, Place, TerminologyReport } from './rows';
import {
  emptyNotice,
  FIRST_STEPS_TITLE,
  isBlank,
  lengthOf,
  LIST_NAMES,
  LISTS,
  noStepsNotice,
  summaryOf,
  titleOf,
  type ListName,
} from './wording';
import { ALL_ROWS_COMMAND, repositoriesOf, shortened, spreadOf, strayPlaces, withCommasBetween } from './cells';
import type { Linker } from './links';

/** GitHub refuses a comment of more than 65,536 characters, and a workflow may add a few lines. */
const MOST_CHARACTERS = 60_000;
const MOST_ROWS = 20;
const LONGEST_TEXT = 200;
/** A long path shows only this many of its last parts. The link itself has the whole path. */
const NAMES_IN_LINK = 3;

interface Column {
  title: string;
  cells: string[];
  isNumber?: boolean;
}

export function markdownOf(report: TerminologyReport, link: Linker): string {
  for (let most = MOST_ROWS; ; most--) {
    const text = blocksOf(report, link, most).join('\n\n');
    if (text.length <= MOST_CHARACTERS || most === 0) return text;
  }
}

function blocksOf(report: TerminologyReport, link: Linker, most: number): string[] {
  const opening = [`## ${written(titleOf(report))}`, written(summaryOf(report))];
  if (isBlank(report)) return [...opening, noStepsNotice(report)];

  const steps = report.firstSteps.map(({ says, how }, at) => `${at + 1}. ${written(says)} ${written(how)}`);
  const lists = LIST_NAMES.flatMap((list) => {
    const { title, meaning } = LISTS[list];
    const { length } = report[list];
    if (length === 0) return [`### ${title}`, emptyNotice(list, report)];
    return [
      `### ${title} (${lengthOf(list, report)})`,
      meaning,
      ...(most > 0 ? [tableOf(columnsOf(list, report, link, most))] : []),
      ...(length > most ? [`… and ${withCommas(length - most)} more.`] : []),
    ];
  });
  const isCut = LIST_NAMES.some((list) => report[list].length > most);
  return [
    ...opening,
    ...(steps.length > 0 ? [`### ${FIRST_STEPS_TITLE}`, steps.join('\n')] : [noStepsNotice(report)]),
    ...lists,
    ...(isCut ? [`To see every row with its places, run ${asCode(ALL_ROWS_COMMAND)}.`] : []),
  ];
}

function columnsOf(list: ListName, report: TerminologyReport, link: Linker, most: number): Column[] {
  const column = <Row>(title: string, rows: Row[], cell: (row: Row) => string, isNumber?: boolean): Column => ({
    title,
    cells: rows.slice(0, most).map(cell),
    isNumber,
  });
  const uses = (rows: { count: number }[]): Column => column('Uses', rows, ({ count }) => withCommas(count), true);
  const at = (place: Place | undefined): string => (place ? linkTo(place, link) : '');
  const { variants, avoided, undefined: terms, unused } = report;
  switch (list) {
    case 'variants':
      return [
        column('Commonest', variants, ({ forms }) => withCounts(forms.slice(0, 1))),
        column('Also', variants, ({ forms }) => withCounts(forms.slice(1))),
        column('For example', variants, (row) => at(strayPlaces(row)[0])),
      ];
    case 'avoided':
      return [
        column('Term', avoided, ({ text }) => asCode(text)),
        column('Instead', avoided, ({ instead }) => instead.map(asCode).join(' or ')),
        uses(avoided),
        column('Folders', avoided, (row) => written(spreadOf(row))),
        column('Repositories', avoided, (row) => written(repositoriesOf(row))),
        column('For example', avoided, ({ places }) => at(places[0])),
      ];
    case 'undefined':
      return [
        column('Term', terms, ({ text }) => asCode(text)),
        column('Also', terms, ({ aliases }) => aliases.map(asCode).join(', ')),
        uses(terms),
        column('Files', terms, ({ files }) => withCommas(files), true),
        column('For example', terms, ({ definition, places }) => at(definition?.place ?? places[0])),
      ];
    case 'unused':
      return [column('Concept', unused, ({ name }) => asCode(name)), column('Entry', unused, ({ place }) => at(place))];
  }
}

function withCounts(forms: { text: string; count: number }[]): string {
  return written(withCommasBetween(forms.map(({ text, count }) => [{ word: text }, ` ${withCommas(count)}`])));
}

/** A column with nothing in it is left out. */
function tableOf(all: Column[]): string {
  const columns = all.filter(({ cells }, at) => at === 0 || cells.some(Boolean));
  const lines = [
    columns.map(({ title }) => title),
    columns.map(({ isNumber }) => (isNumber ? '--:' : '---')),
    ...columns[0]!.cells.map((_, row) => columns.map(({ cells }) => cells[row])),
  ];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function linkTo({ path, range: { start } }: Place, link: Linker): string {
  const names = path.split('/');
  const shown = names.length > NAMES_IN_LINK + 1 ? ['…', ...names.slice(-NAMES_IN_LINK)].join('/') : path;
  return `[${asCode(`${shown}:${start.line + 1}`)}](${link(path, start.line)})`;
}

function written(phrase: Phrase): string {
  return phrase
    .map((part) => {
      if (typeof part === 'string') return part;
      if ('word' in part) return asCode(part.word);
      if ('code' in part) return asCode(part.code);
      return asCode(part.line === undefined ? part.path : `${part.path}:${part.line + 1}`);
    })
    .join('');
}

/**
 * Puts a user's text in a code span, the only way to stop GitHub from reading `@name`, `#123` or `:smile:`. A pipe goes
 * between two spans, since renderers differ on a pipe inside a span in a table.
 */
function asCode(text: string): string {
  return shortened(text, LONGEST_TEXT).split('|').map(codeSpan).join('\\|');
}

function codeSpan(text: string): string {
  if (text.trim() === '') return text;
  const fence = '`'.repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  const pad = /^[` ]|[` ]$/.test(text) ? ' ' : '';
  return fence + pad + text + pad + fence;
}
