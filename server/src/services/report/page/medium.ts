import type { AvoidedRow, Place, UndefinedRow, Uses, VariantRow } from '../rows';
import type { Content, Markup } from './markup';

/** What a reader can ask for where the report is more than a page. */
export type Offer =
  | { kind: 'keep'; row: VariantRow; form: Uses }
  | { kind: 'define'; row: UndefinedRow }
  | { kind: 'replace'; row: AvoidedRow }
  | { kind: 'find'; text: string; matchesCase: boolean }
  | { kind: 'adopt' };

/** All that differs between the HTML file and the editor's tab. */
export interface Medium {
  /** For a word's usual spelling, and for any other word. Without it, all that a row holds. */
  mostPlaces?: { ofUsual: number; ofOther: number };
  link: (place: Place, content: Content) => Markup;
  /** `id` is the element's. A file has no buttons. */
  button?: (offer: Offer, id: string) => Markup;
}
