/** The editor's fixes and links, for files on disk. */
import { findingsIn, sureFixOf } from '../../core/features/diagnostics/findings';
import { linkAll } from '../../core/features/links/link-terms';
import type { Analysis } from '../../core/match/analysis';
import { applyEdits, overlaps, type Edit } from '../../core/text/span';
import { displayPath } from '../../host/paths';
import { UserError } from '../../host/user-error';
import { editFile } from '../../host/write';
import { analyseFile } from '../../project/analyse';
import type { Project } from '../../project/project';

/** Applies the fixes that are sure, and returns how many. None lies in code or an identifier. */
export function fixFile(project: Project, path: string): number {
  const fixOnce = (): number => applyPlan(project, path, sureFixes);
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
  return applyPlan(project, path, (analysis) => linkAll(analysis).flatMap((link) => (link.editorOnly ? [] : [[link]])));
}

function applyPlan(project: Project, path: string, plan: (analysis: Analysis) => Edit[][]): number {
  const analysis = analyseFile(project, path);
  const changes: Edit[][] = [];
  for (const edits of analysis ? plan(analysis) : []) {
    if (!changes.at(-1)?.some((earlier) => edits.some((edit) => overlaps(earlier, edit)))) changes.push(edits);
  }
  if (!analysis || changes.length === 0) return 0;
  project.assertWritable(path);
  const name = displayPath(project.folder, path);
  const fixed = (text: string): string => {
    if (text !== analysis.text) throw new UserError(`${name} changed while it was being fixed. Run this again.`);
    return applyEdits(text, changes.flat());
  };
  editFile(path, fixed, { name });
  return changes.length;
}
