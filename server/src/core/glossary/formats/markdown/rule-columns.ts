import type { Directive, Value } from '../../directives';
import { choiceIn, takesChoice } from '../../rule-directives';
import type { GlossaryEntry } from '../../entry';

/** Whether it holds a rule's value, and so cannot stand in for a missing description. */
export function isRuleCell(header: string, { text }: Value): boolean {
  const name = header.toLowerCase();
  return takesChoice(name) && (text === '' || choiceIn(name, text) !== undefined);
}

/**
 * Takes from a table's rows the columns that only share a rule's name. A table of alerts has a "Severity" and a "Fix" of
 * its own, so with no avoided terms a column counts only if all of it can be read.
 */
export function withoutForeignColumns(rows: GlossaryEntry[]): GlossaryEntry[] {
  const cells = rows.flatMap((row) => row.directives);
  if (cells.some(({ name }) => name === 'avoid')) return rows;
  const isUnreadable = ({ name, value, items }: Directive): boolean =>
    takesChoice(name) && items.length > 0 && !choiceIn(name, value.text);
  const foreign = new Set(cells.filter(isUnreadable).map(({ name }) => name));
  return rows.map((row) => ({ ...row, directives: row.directives.filter(({ name }) => !foreign.has(name)) }));
}
