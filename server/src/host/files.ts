import { readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import path from 'node:path';
import { isTooDeep, TOO_DEEP } from '../core/text/nesting';
import { resolvePath } from './paths';

export const MAX_FILE_BYTES = 10 * 2 ** 20;

const UTF8 = { encoding: 'utf8' } as const;

/** Reads UTF-8 without its BOM. Throws an error whose message completes "The file …". */
export function readTextFile(file: string, stats: Stats = statSync(file)): string {
  if (!stats.isFile()) throw new Error('is not a regular file');
  if (stats.size > MAX_FILE_BYTES) throw new Error('is larger than 10 MiB; split it');
  const text = readFileSync(file, UTF8).replace(/^\uFEFF/, '');
  if (text.includes('\0')) throw new Error('is not UTF-8 text; save it as UTF-8, or move it away');
  return text;
}

/** Completes "The file …" for whatever reading it threw. */
export function whyUnreadable(error: unknown): string {
  if (isTooDeep(error)) return TOO_DEEP;
  const { code, message } = error as NodeJS.ErrnoException;
  if (!code) return message;
  return code === 'ENOENT' ? 'does not exist, or links to nothing' : `cannot be read (${code}); check its permissions`;
}

/** Undefined for whatever cannot be reached. */
export function statOf(file: string): Stats | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Changes whenever the file does. */
export function stampOf(stats: Stats): string {
  return `${stats.ino}:${stats.size}:${stats.ctimeMs}:${stats.mtimeMs}`;
}

/** Where a path leads through symbolic links, whether or not its last parts exist. */
export function realPath(file: string): string {
  try {
    return resolvePath(realpathSync.native(file));
  } catch {
    const parent = path.dirname(file);
    return parent === file ? file : resolvePath(realPath(parent), path.basename(file));
  }
}
