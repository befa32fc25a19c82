import type { View } from '../../project/view';
import type { UnusedRow } from './rows';
import type { Section } from './section';

export function unusedSection(_view: View): Section<UnusedRow> {
  return { read: () => {}, rows: () => Promise.resolve([]) };
}
