import { lineEndOf } from '../../core/text/lines';
import { folderOf } from '../../core/text/paths';
import { withLockSync } from '../../host/lock';
import { isInside, resolvePath } from '../../host/paths';
import { UserError } from '../../host/user-error';
import { editFile, writing } from '../../host/write';
import { baselinePath } from '../../project/locations';
import type { View } from '../../project/view';
import { baselineOf, countsOf, entryName, type Countable } from './baseline';
import { baselineText, type Baseline } from './baseline-file';

const LOCK_WAIT_MS = 10_000;

export interface Checked {
  /** The files and folders that were asked for. */
  targets: string[];
  found: Map<string, Countable[]>;
  /** Files that could not be read. Their entries in the baseline are kept. */
  unread: string[];
}

/** Records what was found. Files outside the targets keep their entries, as long as they exist. Returns the file's path. */
export function updateBaseline(view: View, checked: Checked): string {
  const path = baselinePath(view.root);
  const name = view.nameOf(path);
  view.confinement.assertWritable(path);
  const rewrite = (text: string): string => baselineText(updated(view, checked)).replaceAll('\n', lineEndOf(text));
  // A hook may run several checks at once, each on some of the files.
  writing(name, () => withLockSync(folderOf(path), LOCK_WAIT_MS, () => editFile(path, rewrite, { name })));
  return path;
}

function updated(view: View, { targets, found, unread }: Checked): Baseline {
  const { baseline: earlier = [], problem } = baselineOf(view);
  if (problem) throw new UserError(problem.message);
  const stays = (name: string): boolean => {
    const path = [name, name.normalize('NFD')].map((one) => resolvePath(view.root, one)).find(view.files.info);
    return path !== undefined && (unread.includes(path) || !targets.some((target) => isInside(target, path)));
  };
  const baseline: Baseline = new Map([...earlier].filter(([name]) => stays(name)));
  for (const [path, findings] of found) {
    const counts = countsOf(findings);
    if (counts.size > 0) baseline.set(entryName(view, path), counts);
  }
  return baseline;
}
