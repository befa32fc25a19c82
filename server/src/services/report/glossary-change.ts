/** A planned edit of the glossary, in words that a person can follow by hand. */
import { pathFrom } from '../../core/text/paths';
import { applyEdits } from '../../core/text/span';
import type { FileEdit } from '../authoring/plan';
import type { Phrase } from './rows';
import { series } from './wording';

/** `addsEntry` says that the edit adds a concept, so its position in the file does not matter. */
export function instructionFor({ path, lines, edits, isNew }: FileEdit, root: string, addsEntry: boolean): Phrase {
  const file = { path: pathFrom(root, path) };
  const { line, removed, added } = difference(linesOf(lines.text), linesOf(applyEdits(lines.text, edits)));
  if (isNew) return ['Create ', file, ' with ', ...named(added)];
  if (removed.length > 0) return ['In ', file, ', replace ', ...named(removed), ' with ', ...listed(added)];
  if (addsEntry) return ['In ', file, ', add an entry with ', ...named(added)];
  return ['Add ', ...named(added), ' below ', { ...file, line: Math.max(0, line - 1) }];
}

/** The lines of a text, without the padding that lines up a table. */
function linesOf(text: string): string[] {
  return text.split('\n').map((line) => line.trim().replace(/\s+/g, ' ').replace(/-{4,}/g, '---'));
}

/** `line` is the first that differs. Empty lines are left out, and so is a row that only gains empty cells. */
function difference(before: string[], after: string[]): { line: number; removed: string[]; added: string[] } {
  let [line, same] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (line < shorter && before[line] === after[line]) line++;
  while (line + same < shorter && before.at(-1 - same) === after.at(-1 - same)) same++;
  const [old, fresh] = [before.slice(line, before.length - same), after.slice(line, after.length - same)];
  const filled = (one: string): string => one.replace(/[ |]+$/, '');
  const without = (some: string[], others: string[]): string[] => {
    const known = new Set(['', ...others.map(filled)]);
    return some.filter((one) => !known.has(filled(one)));
  };
  return { line, removed: without(old, fresh), added: without(fresh, old) };
}

function named(lines: string[]): Phrase {
  return [lines.length > 1 ? 'the lines ' : 'the line ', ...listed(lines)];
}

function listed(lines: string[]): Phrase {
  return series(
    lines.map((code) => [{ code }]),
    'and',
    Infinity,
  );
}
