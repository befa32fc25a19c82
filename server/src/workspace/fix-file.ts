/** The editor's fixes and links, for files on disk. */
import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import type { Analysis } from '../core/document/analysis';
import { findingsIn } from '../core/findings/findings';
import { linkAll } from '../core/links/link-terms';
import { applyEdits, overlaps, type Edit } from '../core/text/span';
import { analyseFile } from './analyse';
import { sureFixOf } from './file-findings';
import { statOf, writeTextFile } from './files';
import { displayPath } from './paths';
import type { Project } from './project';
import { UserError } from './user-error';

/** Applies the fixes that are sure, and returns how many. None lies in code or an identifier. */
export function fixFile(project: Project, path: string): number {
  const fixOnce = (): number => editFile(project, path, sureFixes);
  // A name that a fix wrote can complete a longer avoided phrase. An edited graph file must be reloaded first.
  const first = fixOnce();
  return first > 0 && !project.graph.file(path) ? first + fixOnce() : first;
}

function sureFixes(analysis: Analysis): Edit[][] {
  return findingsIn(analysis).flatMap((finding) => {
    const fix = sureFixOf(finding);
    return fix ? [fix.edits] : [];
  });
}

/** Link-all, less the `kg:` links: they work only in the editor, and here nobody sees a preview. */
export function linkFile(project: Project, path: string): number {
  return editFile(project, path, (analysis) => linkAll(analysis).flatMap((link) => (link.editorOnly ? [] : [[link]])));
}

function editFile(project: Project, path: string, plan: (analysis: Analysis) => Edit[][]): number {
  const analysis = analyseFile(project, path);
  const changes: Edit[][] = [];
  for (const edits of analysis ? plan(analysis) : []) {
    if (!changes.at(-1)?.some((earlier) => edits.some((edit) => overlaps(earlier, edit)))) changes.push(edits);
  }
  if (!analysis || changes.length === 0) return 0;
  project.assertWritable(path);
  const name = displayPath(project.folder, path);
  const bytes = readFileSync(path);
  if (!isUtf8(bytes)) throw new UserError(`${name} was not changed, as it is not UTF-8. Save it as UTF-8.`);
  if ((statOf(path)!.mode & 0o222) === 0) throw new UserError(`${name} was not changed, as it is read-only.`);
  const onDisk = bytes.toString();
  const bom = onDisk.startsWith('\uFEFF') ? '\uFEFF' : '';
  if (onDisk !== bom + analysis.text) throw new UserError(`${name} changed while it was being fixed. Run this again.`);
  writeTextFile(path, bom + applyEdits(analysis.text, changes.flat()));
  return changes.length;
}
