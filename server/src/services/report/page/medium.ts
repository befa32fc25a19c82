import type { AvoidedRow, Place, UndefinedRow, Uses, VariantRow } from '../rows';
import type { Content, Markup } from './markup';

/** An action that a button can offer in the editor's tab. */
export type Offer =
  | { kind: 'keep'; row: VariantRow; form: Uses }
  | { kind: 'define'; row: UndefinedRow }
  | { kind: 'replace'; row: AvoidedRow }
  | { kind: 'find'; text: string; matchesCase: boolean }
  | { kind: 'adopt' };

/** All that differs between the HTML file and the editor's tab. */
export interface Medium {
  /** How many places to list for a word's usual spelling, and for any other word. By default, all that the row has. */
  mostPlaces?: { ofUsual: number; ofOther: number };
  link: (place: Place, content: Content) => Markup;
  /** Draws a button whose element has this `id`. The HTML file has no buttons. */
  button?: (offer: Offer, id: string) => Markup;
}
