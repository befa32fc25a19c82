/** The editor's fixes and links, for files on disk. Each function returns how many changes it made. */
import { findingsIn, sureFixOf } from '../../core/features/diagnostics/findings';
import { linkAll } from '../../core/features/links/link-terms';
import type { Analysis } from '../../core/match/analysis';
import { applyEdits, overlaps, type Edit } from '../../core/text/span';
import { UserError } from '../../host/user-error';
import type { editFile } from '../../host/write';
import type { View } from '../../project/view';
import { analyseFile } from '../documents';
import { ChangedLines } from './changed-lines';

const MOST_ROUNDS = 12;

type Analyse = (text: string) => Analysis | undefined;

/** A text after its changes, and the number of changes. */
interface Edited {
  text: string;
  count: number;
}

/**
 * Applies the sure fixes, none of which is in code or an identifier. Lines that the text `before` had are left alone.
 */
export function fixFile(view: View, path: string, write: typeof editFile, before?: string): number {
  return rewriteFile(view, path, write, (text, analyse) => fixText(view, path, text, analyse, before));
}

/** What `fixFile` would make of this text. */
export function fixText(view: View, path: string | undefined, text: string, analyse: Analyse, before?: string): Edited {
  // A second round is needed, since a fix can complete a longer avoided phrase. A glossary file gets one, since it must
  // be reloaded after an edit.
  const rounds = path !== undefined && view.graph.file(path) ? 1 : 2;
  return editInRounds(text, analyse, before, rounds, (analysis) =>
    findingsIn(analysis).flatMap((finding) => {
      const fix = sureFixOf(finding);
      return fix ? [fix.edits] : [];
    }),
  );
}

/** Applies link-all without the `kg:` links, which work only in the editor, since here nobody sees a preview. */
export function linkFile(view: View, path: string, write: typeof editFile, before?: string): number {
  return rewriteFile(view, path, write, (text, analyse) =>
    editInRounds(text, analyse, before, 1, (analysis) =>
      linkAll(analysis).flatMap((link) => (link.editorOnly ? [] : [[link]])),
    ),
  );
}

/** The file is written once, after the last round, so that it is never left half fixed. */
function rewriteFile(
  view: View,
  path: string,
  write: typeof editFile,
  edit: (text: string, analyse: Analyse) => Edited,
): number {
  const original = view.read(path);
  const { text, count } = edit(original, (version) => analyseFile(view, path, version));
  if (count === 0) return 0;
  view.confinement.assertWritable(path);
  const name = view.nameOf(path);
  const replace = (current: string): string => {
    if (current === original) return text;
    throw new UserError(`${name} changed while it was being fixed. Run this again.`);
  };
  write(path, replace, { name });
  return count;
}

function editInRounds(
  text: string,
  analyse: Analyse,
  before: string | undefined,
  rounds: number,
  plan: (analysis: Analysis) => Edit[][],
): Edited {
  let count = 0;
  for (let round = 0; round < rounds; round++) {
    const analysis = analyse(text);
    const wanted = analysis ? onChangedLines(plan(analysis), analysis, before) : [];
    const changes = withoutClashes(wanted);
    if (changes.length === 0) break;
    // Fixes that clash, as over the padding of a table's cell, need a further round.
    if (changes.length < wanted.length && rounds > 1 && rounds < MOST_ROUNDS) rounds++;
    text = applyEdits(text, changes.flat());
    count += changes.length;
  }
  return { text, count };
}

function onChangedLines(wanted: Edit[][], { text, lines }: Analysis, before: string | undefined): Edit[][] {
  if (before === undefined || wanted.length === 0) return wanted;
  const changed = new ChangedLines(before, text);
  return wanted.filter((edits) => edits.every((edit) => changed.touches(lines.rangeOf(edit))));
}

function withoutClashes(wanted: Edit[][]): Edit[][] {
  const changes: Edit[][] = [];
  for (const edits of wanted)
    if (!changes.at(-1)?.some((earlier) => edits.some((edit) => overlaps(earlier, edit)))) changes.push(edits);
  return changes;
}
