/** The report's first steps, each with a chart or a quotation that supports it. */
import type { FirstStep } from '../rows';
import { splitBar } from './figures';
import { canReplace, folderChart, idOfVariant } from './lists';
import { markup, type Content, type Markup } from './markup';
import type { Medium, Offer } from './medium';
import { idOf, worded } from './parts';

const MOST_FOLDERS = 3;

export function stepItems(steps: FirstStep[], medium: Medium): Markup[] {
  return steps.map((step) => {
    const row = idOfRow(step);
    const id = `step-${row ?? step.kind}`;
    const buttons = offersOf(step).map((offer, at) => medium.button?.(offer, `${id}-${at}`));
    const link = row && markup`<a href="#${row}" id="${id}-places" aria-describedby="${id}-text">See where</a>`;
    return markup`
      <li class="${step.kind}" id="${id}"${row && markup` data-row="${row}"`}>
        <div class="deed">
          <p><span id="${id}-text">${worded(step.says)}</span> ${link}</p>
          ${medium.button ? markup`<div class="ways">${buttons}</div>` : markup`<p class="aside how">${worded(step.how)}</p>`}
        </div>
        ${evidenceOf(step)}
      </li>`;
  });
}

function idOfRow(step: FirstStep): string | undefined {
  if (step.kind === 'adopt') return undefined;
  return step.kind === 'variant' ? idOfVariant(step.row) : idOf(step.kind, step.row.text);
}

function offersOf(step: FirstStep): Offer[] {
  switch (step.kind) {
    case 'variant':
      return step.row.forms.map((form) => ({ kind: 'keep', row: step.row, form }));
    case 'undefined':
      return [{ kind: 'define', row: step.row }];
    case 'avoided':
      return canReplace(step.row) ? [{ kind: 'replace', row: step.row }] : [];
    case 'adopt':
      return [{ kind: 'adopt' }];
  }
}

function evidenceOf(step: FirstStep): Content {
  switch (step.kind) {
    case 'variant':
      return splitBar(step.row.forms.map(({ text, count }) => ({ label: text, count })));
    case 'undefined':
      return step.row.definition && markup`<p class="aside"><q><bdi>${step.row.definition.text}</bdi></q></p>`;
    case 'avoided':
      return folderChart(step.row, MOST_FOLDERS);
    case 'adopt':
      return undefined;
  }
}
