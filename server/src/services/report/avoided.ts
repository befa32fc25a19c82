import type { View } from '../../project/view';
import type { AvoidedRow } from './rows';
import type { Section } from './section';

export function avoidedSection(_view: View): Section<AvoidedRow> {
  return { read: () => {}, rows: () => Promise.resolve([]) };
}
