import { lstatSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { globMatcher } from '../../core/text/globs';
import { pathFrom } from '../../core/text/paths';
import { ENV_FILE } from '../../core/text/secrets';
import { realPath } from '../../host/disk';
import { isInside, resolvePath } from '../../host/paths';
import { dataFolder, userConfigFolder } from '../../host/user-folders';
import type { Decision, Entry, Policy } from './policy';

/** `.git` or `.terraphim` in a path, in any letter case, and with the trailing dots and spaces that Windows ignores. */
const OWN_FOLDER = /(?:^|\/)\.(?:git|terraphim)[. ]*(?:$|[/:])/i;

export interface Grounds {
  /** The real path of the folder that the run works in. */
  workspace: string;
  /** The real path of the project around that folder. The policy's globs are relative to it. */
  root: string;
  policy: Policy;
}

/** The path is not normalised first, because `link/..` is the parent of the link's target. */
export function realPathFrom(folder: string, written: string): string {
  const expanded = written.replace(/^~(?=$|\/)/, () => os.homedir());
  return realPath(path.isAbsolute(expanded) ? expanded : `${folder}/${expanded}`);
}

/** A path is judged both as it is written and by where it leads. */
export function judgePath(
  written: string,
  access: 'read' | 'write',
  grounds: Grounds,
  from = grounds.workspace,
): Decision {
  const { workspace, root, policy } = grounds;
  const real = realPathFrom(from, written);
  const names = [real, resolvePath(from, written)].map((file) => pathFrom(root, file));
  const deny = (rule: string, why: string): Decision => ({ decision: 'deny', rule, reason: `${written} ${why}.` });

  if (names.some((name) => OWN_FOLDER.test(name)) || holdsSettings(real, workspace))
    return deny('protected-path', "holds git's, Terraphim's or the user's own settings and records");
  const denied = entryMatching(policy.files.deny, names);
  if (denied) return deny('denied-file', `is denied by “${denied.text}” in ${denied.from}`);
  const readOnly = access === 'write' && entryMatching(policy.files.readOnly, names);
  if (readOnly) return deny('read-only-file', `is read-only by “${readOnly.text}” in ${readOnly.from}`);
  if (names.some((name) => ENV_FILE.test(name)) && !policy.files.allow.some(({ text }) => text === real))
    return deny('env-file', 'is an env file, which may hold secrets');
  const allowed = policy.files.allow.find(({ text }) => isInside(text, real));
  if (allowed) return { decision: 'allow', rule: 'allowed-file', reason: `${allowed.from} allows it.` };
  if (!isInside(workspace, real)) return deny('outside-workspace', 'is outside the workspace');
  if (isBrokenLink(real)) return deny('outside-workspace', 'is a link to nothing, which could lead anywhere');
  return { decision: 'allow', rule: 'inside-workspace', reason: 'It is in the workspace.' };
}

/** Whether a file may be sent as a source for `chat`. It may be outside the project, but not an env file or denied. */
export function mayBeQuoted(file: string, root: string, policy: Policy): boolean {
  const names = [pathFrom(root, file), pathFrom(realPath(root), realPath(file))];
  return !names.some((name) => ENV_FILE.test(name)) && !entryMatching(policy.files.deny, names);
}

function entryMatching(entries: Entry[], names: string[]): Entry | undefined {
  return entries.find(({ text }) => names.some((name) => globMatcher([folded(text)])(folded(name))));
}

/**
 * Whether the path is in Lens's own config or data folder or, for a run in the home folder, is a dotfile there. A run
 * must not reach its own policy and log, or the user's keys and start-up files.
 */
function holdsSettings(real: string, workspace: string): boolean {
  const home = realPath(os.homedir());
  if (isInside(workspace, home) && real.startsWith(`${home}/.`)) return true;
  return [userConfigFolder(), dataFolder()].some((folder) => isInside(realPath(folder), real));
}

function isBrokenLink(real: string): boolean {
  try {
    return lstatSync(real).isSymbolicLink();
  } catch {
    return false;
  }
}

/** Many file systems ignore letter case and Unicode normal form, so the policy's globs do too. */
function folded(name: string): string {
  return name.normalize().toLowerCase();
}
