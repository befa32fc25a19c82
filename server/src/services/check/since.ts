/** Asks git which files have changed since the branch left a ref. */
import { randomUUID } from 'node:crypto';
import { askGit, git, GitFailure } from '../../host/git';
import { isInside, resolvePath } from '../../host/paths';
import { UserError } from '../../host/user-error';
import type { View } from '../../project/view';
import { linesOf, textOrNothing } from './changed-lines';

/** The ref or the repository gives nothing to compare with. */
export class NoComparison extends UserError {}

/**
 * A file that differs from the commit. `blob` is its content in that commit, under whatever name, and `path` is
 * undefined if it was deleted.
 */
interface Difference {
  path?: string;
  blob?: string;
}

const SHALLOW_ADVICE =
  'This clone is shallow. Run `git fetch --unshallow`, or in GitHub Actions give actions/checkout `fetch-depth: 0`.';

/** For each of the paths that changed, committed or not, its text at the merge base. A new file's is empty. */
export async function textsBefore(ref: string, view: View, paths: string[]): Promise<Map<string, string>> {
  const top = await repositoryOf(view.root);
  const base = await mergeBase(top, ref);
  if (base === undefined) return new Map(paths.map((path) => [path, '']));
  const [differences, isTracked] = await Promise.all([differencesFrom(top, base), trackedIn(top)]);
  const byPath = new Map(differences.map((difference) => [difference.path, difference]));
  const changed = paths.flatMap((path) => {
    const real = view.files.realPath(path).normalize();
    const difference = byPath.get(real);
    return difference || !isTracked(real) ? [{ path, blob: difference?.blob, isUntracked: !difference }] : [];
  });

  // git sees a rename only once the new name has been added.
  const mayBeRenamed = changed.some(({ isUntracked }) => isUntracked);
  const gone = mayBeRenamed ? differences.filter(({ path }) => path === undefined) : [];
  const texts = await readBlobs(top, [...changed, ...gone]);
  const goneTexts = gone.map(({ blob }) => texts.get(blob) ?? '');
  const formerText = formerTextFinder(view, goneTexts);
  return new Map(
    changed.map(({ path, blob, isUntracked }) => [path, isUntracked ? formerText(path) : (texts.get(blob) ?? '')]),
  );
}

async function repositoryOf(folder: string): Promise<string> {
  try {
    return resolvePath(await git(folder, ['rev-parse', '--show-toplevel']));
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    throw new NoComparison(`--since needs a git repository around ${folder}. ${error.message}`);
  }
}

/** The merge base of `ref` and HEAD. Undefined if `ref` is HEAD and there is no commit yet. */
async function mergeBase(top: string, ref: string): Promise<string | undefined> {
  const commitOf = (name: string): Promise<string | undefined> =>
    askGit(top, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]);
  const commit = await commitOf(ref);
  if (!commit && ref === 'HEAD') return undefined;
  const base = commit && (await askGit(top, ['merge-base', '--end-of-options', commit, 'HEAD']));
  if (base) return base;

  const isShallow = (await git(top, ['rev-parse', '--is-shallow-repository'])) === 'true';
  if (commit) {
    const advice = isShallow ? SHALLOW_ADVICE : 'Name the branch that this one was made from.';
    throw new NoComparison(`“${ref}” and HEAD have no commit in common. ${advice}`);
  }
  const advice = (await commitOf(`origin/${ref}`))
    ? `Did you mean origin/${ref}?`
    : `Name a branch, a tag or a commit, and fetch it first if it is a remote's.${isShallow ? ` ${SHALLOW_ADVICE}` : ''}`;
  throw new NoComparison(`git cannot find the commit “${ref}”. ${advice}`);
}

/** The differences between a commit and the working tree. */
async function differencesFrom(top: string, commit: string): Promise<Difference[]> {
  const options = ['--raw', '-z', '--no-abbrev', '--find-renames', '-l0', '--ignore-submodules'];
  const fields = (await git(top, ['diff', ...options, commit, '--'])).split('\0');
  const differences: Difference[] = [];
  for (let at = 0; at + 1 < fields.length; at += 2) {
    const [, , blob, , status = ''] = fields[at]!.split(' ');
    // A rename has the old name before the new one.
    if (status.startsWith('R')) at++;
    const path = status === 'D' ? undefined : resolvePath(top, fields[at + 1]!).normalize();
    differences.push({ path, blob: status === 'A' ? undefined : blob });
  }
  return differences;
}

/** Makes a function that says whether git tracks a path. A submodule is one entry, which stands for all its files. */
async function trackedIn(top: string): Promise<(path: string) => boolean> {
  const names = (await git(top, ['ls-files', '-z'])).split('\0').filter(Boolean);
  const tracked = new Set(names.map((name) => resolvePath(top, name).normalize()));
  const root = top.normalize();
  const isTracked = (path: string): boolean =>
    path !== root && isInside(root, path) && (tracked.has(path) || isTracked(resolvePath(path, '..')));
  return isTracked;
}

/** Reads all the blobs with one git process. */
async function readBlobs(top: string, wanted: Difference[]): Promise<Map<string | undefined, string>> {
  const blobs = [...new Set(wanted.flatMap(({ blob }) => blob ?? []))];
  if (blobs.length === 0) return new Map();
  const separator = randomUUID();
  const output = await git(top, ['cat-file', `--batch=${separator}%(objectname)`], { input: `${blobs.join('\n')}\n` });
  // Each text is followed by a line end, and `git` takes the last one away.
  const records = `\n${output}`.split(`\n${separator}`).slice(1);
  return new Map(records.map((record) => [record.split('\n', 1)[0], record.slice(record.indexOf('\n') + 1)]));
}

/**
 * Makes a function that finds a new file's former text: that of a deleted file which had more than half of its content,
 * as git would.
 */
function formerTextFinder(view: View, goneTexts: string[]): (path: string) => string {
  const unclaimed = new Map(goneTexts.map((text) => [text, new Set(linesOf(text))]));
  const lengthOf = (lines: string[]): number => lines.reduce((sum, line) => sum + line.length, 0);
  return (path) => {
    const lines = unclaimed.size > 0 ? linesOf(textOrNothing(view, path)) : [];
    let [best, most] = ['', lengthOf(lines) / 2];
    for (const [text, known] of unclaimed) {
      const shared = lengthOf(lines.filter((line) => known.has(line)));
      if (shared > most) [best, most] = [text, shared];
    }
    unclaimed.delete(best);
    return best;
  };
}
