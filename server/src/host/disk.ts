import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import path from 'node:path';
import { MAX_FILE_BYTES, type FileInfo, type Files } from './files';
import { resolvePath } from './paths';

const UTF8 = { encoding: 'utf8' } as const;

export const DISK: Files = diskFiles();

export function diskFiles(ripgrepPath?: string): Files {
  return {
    info(file) {
      const stats = statOf(file);
      return stats && infoOf(stats);
    },
    read: readTextFile,
    readBytes(file) {
      assertReadable(infoOf(statSync(file)));
      return readFileSync(file);
    },
    isUtf8: (file) => !statOf(file)?.isFile() || isUtf8(readFileSync(file)),
    entries: (folder) =>
      readdirSync(folder, { withFileTypes: true }).map((entry) => ({
        name: entry.name,
        type: entry.isSymbolicLink() ? 'link' : entry.isDirectory() ? 'folder' : 'file',
      })),
    realPath,
    // Loaded late, since the hook lists nothing and Node is slow to set up child processes.
    list: async (folder, signal) => (await import('./ripgrep')).listFiles(folder, { ripgrepPath, signal }),
  };
}

/** Reads UTF-8 without its BOM. Throws an error whose message completes "The file …". */
export function readTextFile(file: string, info: FileInfo = infoOf(statSync(file))): string {
  assertReadable(info);
  const text = textIn(readFileSync(file, UTF8));
  if (text === undefined) throw new Error('is not UTF-8 text; save it as UTF-8, or move it away');
  return text;
}

/** The content as text, without its BOM. Undefined for a binary file. */
export function textIn(content: string | Buffer): string | undefined {
  return content.includes('\0') ? undefined : content.toString().replace(/^\uFEFF/, '');
}

function assertReadable({ type, size }: FileInfo): void {
  if (type !== 'file') throw new Error('is not a regular file');
  if (size > MAX_FILE_BYTES) throw new Error('is larger than 10 MiB; split it');
}

/** Undefined if the path does not exist or cannot be accessed. */
export function statOf(file: string): Stats | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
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

function infoOf(stats: Stats): FileInfo {
  return {
    type: stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other',
    size: stats.size,
    stamp: `${stats.ino}:${stats.size}:${stats.ctimeMs}:${stats.mtimeMs}`,
  };
}
