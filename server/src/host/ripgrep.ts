import { spawn } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { MAX_FILE_BYTES } from './files';
import { resolvePath } from './paths';
import { UserError } from './user-error';

export interface RipgrepOptions {
  ripgrepPath?: string;
  signal?: AbortSignal;
}

/** Folders that are never listed, whatever the ignore files say. */
export const SKIPPED_FOLDERS = ['.git', '.hg', '.svn', 'node_modules'];

/** The files below a folder that its ignore rules let through, hidden and binary ones too. Absolute and sorted. */
export async function listFiles(folder: string, options: RipgrepOptions = {}): Promise<string[]> {
  const output = await walk(folder, ['--files'], options);
  return output.split('\0').slice(0, -1).map(absolute(folder)).sort();
}

/**
 * For each such file, the number of lines that have one of the texts or patterns, in any case. Files with none are
 * omitted.
 */
export async function countLines(
  folder: string,
  { texts, regex }: { texts: string[]; regex: boolean },
  options: RipgrepOptions = {},
): Promise<Map<string, number>> {
  const flags = ['--count', '--ignore-case', '--crlf', `--max-filesize=${MAX_FILE_BYTES}`];
  const patterns = [regex ? '--engine=auto' : '--fixed-strings', ...texts.map((text) => `--regexp=${text}`)];
  const output = await walk(folder, [...flags, ...patterns], options);
  const pathOf = absolute(folder);
  return new Map(Array.from(output.matchAll(/([^\0]*)\0(\d+)\r?\n/gy), ([, name, n]) => [pathOf(name!), Number(n)]));
}

/** ripgrep's names start with "./". */
function absolute(folder: string): (name: string) => string {
  const prefix = resolvePath(folder).replace(/\/$/, '');
  return (name) => prefix + name.slice(1);
}

async function walk(folder: string, flags: string[], options: RipgrepOptions): Promise<string> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`There is no folder at ${folder}.`);
  }
  return run(
    folder,
    [
      ...['--no-config', '--no-messages', '--no-ignore-messages', '--hidden', '--null', '--path-separator=/'],
      // Inside a repository this flag would also apply the ignore files above it, such as a home folder's `*`.
      ...(isInRepository(folder) ? [] : ['--no-require-git']),
      ...SKIPPED_FOLDERS.map((name) => `--glob=!${name}`),
      ...flags,
      '--',
      '.',
    ],
    options,
  );
}

function isInRepository(folder: string): boolean {
  const parent = path.dirname(folder);
  return existsSync(path.join(folder, '.git')) || (parent !== folder && isInRepository(parent));
}

async function run(cwd: string, args: string[], { ripgrepPath, signal }: RipgrepOptions): Promise<string> {
  const program = ripgrepPath || process.env.TERRAPHIM_RIPGREP || (await bundledRipgrep()) || 'rg';
  return new Promise((resolve, reject) => {
    // A derived signal, since Node never removes its listener if the program is missing.
    const stop = signal && AbortSignal.any([signal]);
    const child = spawn(program, args, { cwd, signal: stop, stdio: ['ignore', 'pipe', 'pipe'], windowsHide: true });
    let output = '';
    let errors = '';
    child.stdout.setEncoding('utf8').on('data', (chunk: string) => (output += chunk));
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => (errors += chunk));
    child.on('error', (error) => {
      const advice = 'Install ripgrep, or set terraphim.ripgrepPath (in a terminal, TERRAPHIM_RIPGREP) to where it is.';
      reject(signal?.aborted ? error : new UserError(`Cannot run ripgrep (${program}). ${advice}`));
    });
    child.on('close', (code) => {
      // 1 is "no files". 2 with no message is an unreadable file or a bad ignore line, beside good results.
      if (code !== null && (code < 2 || output || !errors)) resolve(output);
      else reject(new UserError(`ripgrep failed in ${cwd}: ${errors.trim().split('\n')[0] || 'it was stopped'}`));
    });
  });
}

/** The npm package's ripgrep. The extension does not ship one, and passes the editor's instead. */
async function bundledRipgrep(): Promise<string | undefined> {
  try {
    return (await import('@vscode/ripgrep')).rgPath;
  } catch {
    return undefined;
  }
}
