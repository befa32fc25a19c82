import type { Value } from '../../directives';
import { choiceIn, foreignColumns, takesChoice } from '../../rule-directives';
import type { GlossaryEntry } from '../../entry';

/** Whether the cell has a rule's value, and so cannot be used in place of a missing description. */
export function isRuleCell(header: string, { text }: Value): boolean {
  const name = header.toLowerCase();
  return takesChoice(name) && (text === '' || choiceIn(name, text) !== undefined);
}

/** Drops the directives of columns that have a rule's name, such as "Severity", but mean something else. */
export function withoutForeignColumns(rows: GlossaryEntry[]): GlossaryEntry[] {
  const cells = rows.flatMap((row) => row.directives);
  const foreign = foreignColumns(
    cells,
    cells.some(({ name }) => name === 'avoid'),
  );
  return rows.map((row) => ({ ...row, directives: row.directives.filter(({ name }) => !foreign.has(name)) }));
}
