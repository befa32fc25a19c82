/** Adjusts edits to keep what depends on width valid: a title's underline, and a table's columns. */
import { groupedBy } from '../../../text/groups';
import { applyEdits, contains, overlapping, shifted, type Edit, type Span } from '../../../text/span';
import type { Structure } from '../../structure';
import type { FittedEdits } from '../format';
import { SHORTEST_RULE } from './blocks';
import type { CellLine } from './element';
import { layoutOf, type Title } from './layout';
import { widthOf } from './lines';

export function fitEdits(edits: Edit[], text: string, structure: Structure): FittedEdits | undefined {
  const { titles, cellLines, csvCells, delicate } = layoutOf(structure);
  const breaksCsv = (edit: Edit): boolean =>
    overlapping(csvCells, edit).some(({ name }) => edit.text.includes(name!) || edit.text.includes('"'));
  if (edits.some((edit) => breaksCsv(edit) || indentsItsLine(edit, text))) return undefined;
  const fitted: Edit[] = [];
  const holderOf = (edit: Edit): CellLine | Title | undefined =>
    overlapping(cellLines, edit)[0] ?? overlapping(titles, edit)[0];
  for (const [holder, group] of groupedBy(edits, holderOf)) {
    const more = !holder ? group : 'room' in holder ? inCell(group, holder, text) : inTitle(group, holder, text);
    if (!more) return undefined;
    for (const edit of more) fitted.push(edit);
  }
  const needsPerson = edits.some((edit) => overlapping(delicate, edit).length > 0);
  return { edits: fitted, needsPerson };
}

/** Whether an edit leaves its line starting with a space, as when it removes the first word. */
function indentsItsLine({ start, end, text: words }: Edit, text: string): boolean {
  const opensLine = /(?:^|[\r\n|])[ \t]*(?:[-*+] +)?$/.test(text.slice(Math.max(0, start - 80), start));
  return start < end && opensLine && !/^\S/.test(words + text.slice(end, end + 1));
}

/**
 * Joins a cell's edits into one that reaches to the padding, so that two fixes in one cell are never applied together.
 */
function inCell(edits: Edit[], cell: CellLine, text: string): Edit[] | undefined {
  const span = { start: Math.min(...edits.map(({ start }) => start)), end: cell.end };
  const [before, written] = [text.slice(span.start, span.end), edited(text, span, edits)];
  if (!edits.every((edit) => contains(cell, edit))) return undefined;
  const growth = widthOf(written) - widthOf(before);
  // Versions of Docutils differ on how wide a combining accent is in a table.
  if (growth > cell.room || edits.some((edit) => /\p{M}/u.test(edit.text + text.slice(edit.start, edit.end))))
    return undefined;
  if (growth === 0) return edits;
  if (!cell.isPadded) return [{ ...span, text: written }];
  return [{ start: span.start, end: span.end + Math.max(0, growth), text: written + ' '.repeat(Math.max(0, -growth)) }];
}

/**
 * Adds edits for a title's underline and overline. A line that matched the title's length still does, and a longer one
 * grows only if it must.
 */
function inTitle(edits: Edit[], { line: title, adornments }: Title, text: string): Edit[] | undefined {
  const written = edited(text, title, edits);
  if (written.trim() === '') return undefined;
  const rules = adornments.flatMap((rule): Edit[] => {
    const inset = title.indent - rule.indent;
    const [was, needed] = [title.text, written].map((words) => widthOf(words) + 2 * inset) as [number, number];
    const length =
      rule.text.length === was || rule.text.length < needed ? Math.max(needed, SHORTEST_RULE) : rule.text.length;
    return needed === was || length === rule.text.length
      ? []
      : [{ start: rule.start, end: rule.end, text: rule.text[0]!.repeat(length) }];
  });
  return [...edits, ...rules];
}

function edited(text: string, { start, end }: Span, edits: Edit[]): string {
  return applyEdits(
    text.slice(start, end),
    edits.map((edit) => shifted(edit, -start)),
  );
}
