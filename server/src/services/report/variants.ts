import type { View } from '../../project/view';
import type { VariantRow } from './rows';
import type { Section } from './section';

export function variantsSection(_view: View): Section<VariantRow> {
  return { read: () => {}, rows: () => Promise.resolve([]) };
}
