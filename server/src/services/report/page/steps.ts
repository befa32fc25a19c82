/** The few things most worth doing, each with the picture that makes its case. */
import type { FirstStep } from '../rows';
import { splitBar } from './figures';
import { idOfVariant } from './lists';
import { markup, type Content, type Markup } from './markup';
import type { Medium, Offer } from './medium';
import { idOf } from './parts';

export function stepItems(steps: FirstStep[], medium: Medium): Markup[] {
  return steps.map((step) => {
    const row = idOfRow(step);
    const id = `step-${row ?? step.kind}`;
    const buttons = offersOf(step).map((offer, at) => medium.button?.(offer, `${id}-${at}`));
    const link = row && markup`<a href="#${row}" id="${id}-places" aria-describedby="${id}-text">See where</a>`;
    return markup`
      <li class="${step.kind}" id="${id}">
        <div class="deed">
          <p id="${id}-text">${step.text}</p>
          <div class="ways">${buttons}${link}</div>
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
      return step.row.instead.length > 0 && step.row.count > step.row.inIdentifiers
        ? [{ kind: 'replace', row: step.row }]
        : [];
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
    case 'avoided': {
      const { count, inIdentifiers } = step.row;
      return splitBar([
        { label: 'In prose', count: count - inIdentifiers },
        { label: 'In identifiers', count: inIdentifiers },
      ]);
    }
    case 'adopt':
      return undefined;
  }
}
