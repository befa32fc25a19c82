/** Which statements answer a heading, a label, a table's cell or the term of a definition list. */
import type { Analysis } from '../../match/analysis';
import { lineAround } from '../../text/lines';
import { overlapping, type Span } from '../../text/span';
import { isBareLabel, isHeading, isShort, statementsOf, valueOf, type Statement } from './statements';

/**
 * The statements that answer the one at `index`, which names an item at `term`. Undefined if that one is running prose
 * and not a label. `namesItem` tells whether another label belongs to an item.
 */
export function answerTo(
  analysis: Analysis,
  index: number,
  term: Span,
  namesItem: (label: string) => boolean,
): Statement[] | undefined {
  const statements = statementsOf(analysis);
  const own = statements[index]!;
  const until = (ends: (next: Statement) => boolean): Statement[] => {
    let last = index + 1;
    while (last < statements.length && !ends(statements[last]!)) last++;
    return statements.slice(index + 1, last);
  };
  const isNextLabel = (next: Statement): boolean => {
    if (isHeading(next) || namesItem(next.label ?? (isNameAlone(next) ? next.text : ''))) return true;
    const isAlike = next.label !== undefined && next.marks === own.marks && next.label.at(-1) === own.text.at(-1);
    return isAlike && !analysis.language.checklists.namesAPart(next.label!);
  };

  if (own.label !== undefined && term.start < own.label.length) {
    if (isHeading(own))
      return [valueOf(own), ...until((next) => isHeading(next) && next.block!.level <= own.block!.level)];
    if (isBareLabel(own) && own.block?.kind !== 'cell') return until(isNextLabel);
    if (!isBareLabel(own))
      return [valueOf(own), ...until((next) => next.block !== own.block || next.label !== undefined)];
  }
  const isName = own.text.replace(/:$/, '').length === term.end - term.start;
  const isNextTerm = (next: Statement): boolean =>
    isNextLabel(next) || (next !== statements[index + 1] && next.marks === own.marks && isNameAlone(next));
  if (own.block?.kind !== 'cell') return isName && isNameAlone(own) ? until(isNextTerm) : undefined;
  const rowEnd = endOfRow(analysis, own, statements[index + 1]);
  const opensRow = own.marks !== undefined && isShort(own.text) && !analysis.slice(own.block).endsWith('.');
  const rest = until((next) => next.start > rowEnd);
  return !isInTableHeader(analysis, own) && (opensRow || (isName && rest.length > 0)) ? rest : undefined;
}

export function isInTableHeader({ structure }: Analysis, statement: Statement): boolean {
  return overlapping(structure.enclosures?.['table-header'] ?? [], statement).length > 0;
}

/** The heading, or the label on a line of its own, that each statement stands under. */
export function labelsAbove(statements: Statement[]): (Statement | undefined)[] {
  let above: Statement | undefined;
  return statements.map((statement) => {
    const own = above;
    if (isBareLabel(statement)) above = statement;
    return isHeading(statement) ? undefined : own;
  });
}

/** Whether it is a few words alone on a line, like a term in a definition list. A bulleted line is never one. */
function isNameAlone({ text, marks, block }: Statement): boolean {
  const isBulleted = /^(?:[-*+•]|1[.)]|<li>)/.test(marks ?? '');
  return marks !== undefined && !isBulleted && block?.ticked === undefined && isShort(text) && !/[.!]$/.test(text);
}

/**
 * Where a cell's row ends. In a format that puts each cell on its own line, the next cell is taken as the rest of the
 * row.
 */
function endOfRow({ text }: Analysis, cell: Statement, next: Statement | undefined): number {
  const { end } = lineAround(text, cell.start);
  const fillsLine = text.slice(cell.block!.end, end).trim() === '';
  return cell.block!.rowEnd ?? (fillsLine && next?.block?.kind === 'cell' ? next.block.end : end);
}
