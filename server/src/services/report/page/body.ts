/** The report's markup, for the HTML file and the editor's tab alike. */
import { withCommas } from '../../../core/text/counted';
import type { TerminologyReport } from '../rows';
import {
  amount,
  emptyNotice,
  FIRST_STEPS_TITLE,
  lengthOf,
  LIST_NAMES,
  LISTS,
  noStepsNotice,
  summaryOf,
  type ListName,
} from '../wording';
import { PATTERNS, sum } from './figures';
import { avoidedItems, avoidedOverview, omissionItems, undefinedItems, unusedItems, variantItems } from './lists';
import { markup, type Content, type Markup } from './markup';
import type { Medium } from './medium';
import { foldedList, worded } from './parts';
import { stepItems } from './steps';

/** How many items a list shows before it folds. */
const SHOWN = { rows: 8, names: 12, notices: 5 };

export function reportBody(report: TerminologyReport, medium: Medium): Markup {
  const { project, firstSteps, omissions } = report;
  const steps = firstSteps.length > 0 && markup`<ol class="card steps">${stepItems(firstSteps, medium)}</ol>`;
  const skipped = markup`<div class="card">${foldedList('omissions', 'notices', omissionItems(omissions), SHOWN.notices)}</div>`;
  return markup`
    ${PATTERNS}
    <header>
      <h1><span class="kicker">Terminology of</span> <bdi>${project}</bdi></h1>
      <p class="meaning">${worded(summaryOf(report))}</p>
      <nav aria-label="Lists">${LIST_NAMES.map((name) => tile(name, report))}</nav>
    </header>
    ${section('first-steps', FIRST_STEPS_TITLE, steps || markup`<p class="card empty">${noStepsNotice(report)}</p>`)}
    ${LIST_NAMES.map((name) => list(name, report, medium))}
    ${omissions.length > 0 && section('omissions', tallied('Passed over', withCommas(omissions.length)), skipped)}`;
}

function section(id: string, title: Content, content: Content): Markup {
  return markup`<section class="${id}" id="${id}" aria-labelledby="${id}-title"><h2 id="${id}-title">${title}</h2>${content}</section>`;
}

function tallied(title: string, length: string): Markup {
  return markup`${title} <span class="tally">${length}</span>`;
}

function list(name: ListName, report: TerminologyReport, medium: Medium): Markup {
  const { title, meaning } = LISTS[name];
  if (report[name].length === 0)
    return section(name, title, markup`<p class="meaning">${emptyNotice(name, report)}</p>`);
  const rows = (items: Markup[]): Markup => foldedList(name, 'rows', items, SHOWN.rows);
  const content = {
    variants: () => rows(variantItems(report.variants, medium)),
    avoided: () => [avoidedOverview(report.avoided), rows(avoidedItems(report.avoided, medium))],
    undefined: () => rows(undefinedItems(report.undefined, medium)),
    unused: () => foldedList(name, 'names', unusedItems(report.unused, medium), SHOWN.names),
  }[name]();
  return section(
    name,
    tallied(title, lengthOf(name, report)),
    markup`<p class="meaning">${meaning}</p><div class="card">${content}</div>`,
  );
}

function tile(name: ListName, report: TerminologyReport): Markup {
  const { length } = report[name];
  return markup`
    <a class="tile ${length > 0 ? name : 'unused'}" id="${name}-tile" href="#${name}">
      <b>${lengthOf(name, report)}</b> <span>${LISTS[name].title}</span> <small>${weightOf(name, report)}</small>
    </a>`;
}

/** The small line on a list's tile, such as its total number of uses. */
function weightOf(name: ListName, report: TerminologyReport): string {
  const { variants, concepts, rules = 0 } = report;
  const uses = (rows: { count: number }[]): string => amount(sum(rows.map(({ count }) => count)), 'use');
  if (name === 'unused') return concepts > 0 ? `of ${withCommas(concepts)} in the glossary` : 'No glossary yet';
  if (report[name].length === 0) return name === 'avoided' && concepts + rules === 0 ? 'No glossary yet' : 'None found';
  return name === 'variants'
    ? `${uses(variants.flatMap(({ forms }) => forms.slice(1)))} of a rarer form`
    : uses(report[name]);
}
