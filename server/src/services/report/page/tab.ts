/** The report for an editor's tab. A button holds only a number, so no text of a user's can become a command. */
import type { Place, TerminologyReport } from '../rows';
import { reportBody } from './body';
import { markup, type Markup } from './markup';
import type { Offer } from './medium';
import { REPORT_STYLES } from './styles';

export type TabAction = Offer | { kind: 'open'; place: Place };

/** A button's `data-action` is an index into `actions`. */
export function reportTab(report: TerminologyReport): { html: string; styles: string; actions: TabAction[] } {
  const actions: TabAction[] = [];
  const indexOf = (action: TabAction): number => actions.push(action) - 1;
  const { html } = reportBody(report, {
    link: (place, content) =>
      markup`<button class="place" data-action="${indexOf({ kind: 'open', place })}">${content}</button>`,
    button: (offer, id) =>
      markup`<button class="act" id="${id}" data-action="${indexOf(offer)}">${labelOf(offer)}</button>`,
  });
  return { html, styles: REPORT_STYLES, actions };
}

function labelOf(offer: Offer): Markup {
  switch (offer.kind) {
    case 'keep':
      return markup`Keep “<bdi>${offer.form.text}</bdi>”`;
    case 'define':
      return markup`Create Concept<span class="spoken"> “${offer.row.text}”</span>`;
    case 'replace':
      return markup`Replace Everywhere<span class="spoken"> “${offer.row.text}”</span>`;
    case 'find':
      return markup`Find in Files<span class="spoken"> “${offer.text}”</span>`;
    case 'adopt':
      return markup`Set Up`;
  }
}
