/** The report's markup, for the HTML file and the editor's tab alike. */
import type { TerminologyReport } from '../rows';
import { amount, numeral, PATTERNS } from './figures';
import { avoidedItems, avoidedOverview, omissionItems, undefinedItems, unusedItems, variantItems } from './lists';
import { markup, type Content, type Markup } from './markup';
import type { Medium } from './medium';
import { foldedList } from './parts';
import { stepItems } from './steps';

type ListName = 'variants' | 'undefined' | 'avoided' | 'unused';

const WORDS = {
  variants: { title: 'Variants', meaning: 'One word, spelt in several ways.', empty: 'No word is spelt in two ways.' },
  undefined: { title: 'Undefined terms', meaning: 'In wide use, and in no glossary.', empty: 'None.' },
  avoided: { title: 'Avoided terms', meaning: 'Dropped, and still in use.', empty: 'None.' },
  unused: { title: 'Unused concepts', meaning: 'Nothing mentions them.', empty: 'None.' },
};

const SHOWN = { rows: 8, names: 24, notices: 5 };

export function reportBody(report: TerminologyReport, medium: Medium): Markup {
  const { project, files, concepts, firstSteps, omissions } = report;
  const glossary = concepts > 0 ? `a glossary of ${amount(concepts, 'concept')}` : 'no glossary';
  const section = (name: ListName, kind: 'rows' | 'names', items: Markup[], overview?: Content): Markup => {
    const { title, meaning, empty } = WORDS[name];
    return markup`
      <section class="${name}" id="${name}" aria-labelledby="${name}-title">
        <h2 id="${name}-title">${title}${items.length > 0 && markup` <span class="tally">${numeral(items.length)}</span>`}</h2>
        <p class="meaning">${items.length > 0 ? meaning : empty}</p>
        ${items.length > 0 && markup`<div class="card">${overview}${foldedList(name, kind, items, SHOWN[kind])}</div>`}
      </section>`;
  };
  return markup`
    ${PATTERNS}
    <header>
      <h1><span class="kicker">Terminology report</span> <bdi>${project}</bdi></h1>
      <p class="meaning">${amount(files, 'file')} read, with ${glossary}.</p>
      <nav aria-label="Lists">${(['variants', 'undefined', 'avoided', 'unused'] as const).map((name) => tile(name, report))}</nav>
    </header>
    ${
      firstSteps.length > 0 &&
      markup`
        <section id="first-steps" aria-labelledby="first-steps-title">
          <h2 id="first-steps-title">Start here</h2>
          <ol class="card steps">${stepItems(firstSteps, medium)}</ol>
        </section>`
    }
    ${section('variants', 'rows', variantItems(report.variants, medium))}
    ${section('undefined', 'rows', undefinedItems(report.undefined, medium))}
    ${section('avoided', 'rows', avoidedItems(report.avoided, medium), avoidedOverview(report.avoided))}
    ${section('unused', 'names', unusedItems(report.unused, medium))}
    ${
      omissions.length > 0 &&
      markup`
        <section id="omissions" aria-labelledby="omissions-title">
          <h2 id="omissions-title">Passed over</h2>
          <div class="card">${foldedList('omissions', 'notices', omissionItems(omissions), SHOWN.notices)}</div>
        </section>`
    }`;
}

function tile(name: ListName, report: TerminologyReport): Markup {
  const { length } = report[name];
  return markup`
    <a class="tile ${name} ${length === 0 && 'clear'}" id="${name}-tile" href="#${name}">
      <b>${numeral(length)}</b> <span>${WORDS[name].title}</span>
    </a>`;
}
