import type { Value } from '../../directives';
import { choiceIn, foreignColumns, takesChoice } from '../../rule-directives';
import type { GlossaryEntry } from '../../entry';

/** Whether it holds a rule's value, and so cannot stand in for a missing description. */
export function isRuleCell(header: string, { text }: Value): boolean {
  const name = header.toLowerCase();
  return takesChoice(name) && (text === '' || choiceIn(name, text) !== undefined);
}

/** Takes from a table's rows the columns that only share a rule's name. */
export function withoutForeignColumns(rows: GlossaryEntry[]): GlossaryEntry[] {
  const cells = rows.flatMap((row) => row.directives);
  const foreign = foreignColumns(
    cells,
    cells.some(({ name }) => name === 'avoid'),
  );
  return rows.map((row) => ({ ...row, directives: row.directives.filter(({ name }) => !foreign.has(name)) }));
}
