import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { statOf } from './disk';
import { resolvePath } from './paths';
import { UserError } from './user-error';

/** Git sets these for its hooks. Inherited, they would point a checkout's commands at the user's repository. */
const LOCATION = new Set([
  'GIT_DIR',
  'GIT_WORK_TREE',
  'GIT_INDEX_FILE',
  'GIT_COMMON_DIR',
  'GIT_PREFIX',
  'GIT_OBJECT_DIRECTORY',
  'GIT_ALTERNATE_OBJECT_DIRECTORIES',
]);

const SETTINGS = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'core.splitIndex=false',
  'core.safecrlf=false',
  'core.quotePath=false',
  'submodule.recurse=false',
].flatMap((setting) => ['-c', setting]);

export interface GitOptions {
  env?: NodeJS.ProcessEnv;
  signal?: AbortSignal;
  /** For its standard input. */
  input?: string;
}

export class GitFailure extends UserError {}

export function ownEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !LOCATION.has(name)));
}

export async function git(cwd: string, args: string[], { env, signal, input }: GitOptions = {}): Promise<string> {
  const running = promisify(execFile)('git', [...SETTINGS, ...args], {
    cwd,
    env: { ...ownEnvironment(), GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', ...env },
    maxBuffer: 2 ** 28,
    windowsHide: true,
  });
  // If git ends early, its exit code says why.
  if (input !== undefined) running.child.stdin?.on('error', () => {}).end(input);
  // We kill git ourselves, since execFile's `signal` returns while git may still be writing to a folder that is then
  // removed.
  const stop = (): boolean => running.child.kill();
  signal?.addEventListener('abort', stop);
  try {
    return (await running).stdout.replace(/\n$/, '');
  } catch (error) {
    const { code, stderr, message } = error as NodeJS.ErrnoException & { stderr?: string };
    if (code === 'ENOENT') throw new UserError('git is not on the PATH. Install it.');
    throw new GitFailure(`git failed: ${stderr?.trim() || message}`);
  } finally {
    signal?.removeEventListener('abort', stop);
    signal?.throwIfAborted();
  }
}

/** Runs a git command that fails to say "no". The result is then undefined. */
export async function askGit(cwd: string, args: string[]): Promise<string | undefined> {
  try {
    return await git(cwd, args);
  } catch (error) {
    if (error instanceof GitFailure) return undefined;
    throw error;
  }
}

/** The root of the repository that holds a folder. It needs no git program. */
export function repositoryAround(folder: string): string | undefined {
  if (statOf(`${folder}/.git`)) return folder;
  const parent = resolvePath(folder, '..');
  return parent === folder ? undefined : repositoryAround(parent);
}
