import type { View } from '../../project/view';
import type { UndefinedRow } from './rows';
import type { Section } from './section';

export function undefinedSection(_view: View): Section<UndefinedRow> {
  return { read: () => {}, rows: () => Promise.resolve([]) };
}
