/** A short form of the report, which fits on a screen or two. */
import { widthOf } from '../../core/documents/formats/rst/lines';
import { withCommas } from '../../core/text/counted';
import { joinPath, pathFrom } from '../../core/text/paths';
import { resolvePath } from '../../host/paths';
import type { Phrase, Place, TerminologyReport } from '../../services/report/rows';
import {
  amount,
  emptyNotice,
  FIRST_STEPS_TITLE,
  isBlank,
  lengthOf,
  LIST_NAMES,
  LISTS,
  noStepsNotice,
  plainText,
  summaryOf,
  titleOf,
  type ListName,
} from '../../services/report/wording';
import { paint } from '../support/output';
import { ALL_ROWS_COMMAND, repositoriesOf, shortened, spreadOf, strayPlaces } from '../../services/report/cells';

const MOST_ROWS: Record<ListName, number> = { variants: 10, avoided: 6, undefined: 8, unused: 5 };
/** With `--shared`, more avoided terms are listed, since those rows hold the shared index's answers. */
const MOST_SHARED_ROWS = 30;
const LONGEST_CELL = 48;

interface Row {
  /** Shown before the words, in a list that is sorted by it. */
  count?: number;
  words: string;
  /** Shown after the words, such as "12 uses in 3 files". */
  extent?: string;
  place?: Place;
  /** Shown below the row, each on a line of its own. */
  notes?: Phrase[];
}

/** Paths are relative to the current folder, so that clicking one in a terminal opens it. */
export function terminalLines(report: TerminologyReport, root: string): string[] {
  const say = (phrase: Phrase): string => textOf(phrase, root);
  const opening = [paint('bold', say(titleOf(report))), say(summaryOf(report)), ''];
  if (isBlank(report)) return [...opening, noStepsNotice(report)];

  const steps = report.firstSteps.flatMap(({ says, how }, at) => [
    `  ${at + 1}. ${say(says)}`,
    `     ${paint('dim', say(how))}`,
  ]);
  const isCut = LIST_NAMES.some((list) => report[list].length > mostRows(list, report));
  return [
    ...opening,
    ...(steps.length > 0 ? [paint('bold', FIRST_STEPS_TITLE), ...steps] : [noStepsNotice(report)]),
    ...LIST_NAMES.flatMap((list) => ['', ...listLines(list, report, say)]),
    ...(isCut ? ['', `To see every row with its places: ${ALL_ROWS_COMMAND}`] : []),
  ];
}

function listLines(list: ListName, report: TerminologyReport, say: (phrase: Phrase) => string): string[] {
  const { title, meaning } = LISTS[list];
  const { length } = report[list];
  if (length === 0) return [`${paint('bold', title)}  ${paint('dim', emptyNotice(list, report))}`];

  const rows = rowsOf(list, report).map((row) => ({
    ...row,
    figure: row.count === undefined ? '' : `${withCommas(row.count)}  `,
    words: shortened(row.words, LONGEST_CELL),
  }));
  const figureWidth = Math.max(...rows.map(({ figure }) => figure.length));
  const wordsWidth = Math.max(...rows.map(({ words }) => widthOf(words)));
  const extentWidth = Math.max(...rows.map(({ extent = '' }) => extent.length));
  const lines = rows.flatMap(({ figure, words, extent, place, notes = [] }) => {
    const gap = ' '.repeat(wordsWidth - widthOf(words) + 2) + (extent ? `${extent.padEnd(extentWidth)}  ` : '');
    const where = place ? gap + paint('cyan', say([{ path: place.path, line: place.range.start.line }])) : '';
    const below = notes.map((note) => `    ${' '.repeat(figureWidth)}${paint('dim', say(note))}`);
    return [`  ${figure.padStart(figureWidth)}${words}${where}`, ...below];
  });
  const rest = length - rows.length;
  return [
    `${paint('bold', `${title} (${lengthOf(list, report)})`)}  ${paint('dim', meaning)}`,
    ...lines,
    ...(rest > 0 ? [paint('dim', `  … and ${withCommas(rest)} more`)] : []),
  ];
}

function mostRows(list: ListName, { avoided }: TerminologyReport): number {
  return list === 'avoided' && avoided.some(({ repositories }) => repositories) ? MOST_SHARED_ROWS : MOST_ROWS[list];
}

function rowsOf(list: ListName, report: TerminologyReport): Row[] {
  const most = mostRows(list, report);
  switch (list) {
    case 'variants':
      return report.variants.slice(0, most).map((row) => ({
        words: row.forms.map(({ text, count }) => `${text} ${withCommas(count)}`).join(', '),
        place: strayPlaces(row)[0],
      }));
    case 'avoided':
      return report.avoided.slice(0, most).map((row) => ({
        count: row.count,
        words: row.instead.length > 0 ? `${row.text} → ${row.instead.join(' or ')}` : row.text,
        place: row.places[0],
        notes: [
          ...(row.folders.length > 1 || row.inIdentifiers > 0 ? [spreadOf(row)] : []),
          ...(row.repositories?.length ? [['Repositories: ', ...repositoriesOf(row)]] : []),
        ],
      }));
    case 'undefined':
      return report.undefined.slice(0, most).map(({ text, count, files, aliases, definition, places }) => ({
        extent: `${amount(count, 'use')} in ${amount(files, 'file')}`,
        words: aliases.length > 0 ? `${text} (${aliases.join(', ')})` : text,
        place: definition?.place ?? places[0],
      }));
    case 'unused':
      return report.unused.slice(0, most).map(({ name, place }) => ({ words: name, place }));
  }
}

function textOf(phrase: Phrase, root: string): string {
  const fromHere = (path: string): string =>
    (pathFrom(resolvePath('.'), joinPath(root, path)) || '.') + (path.endsWith('/') ? '/' : '');
  const parts = phrase.map((part) =>
    typeof part !== 'string' && 'path' in part ? { ...part, path: fromHere(part.path) } : part,
  );
  return shortened(plainText(parts), Infinity);
}
