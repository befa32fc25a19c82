/** The files that a project is read from: the disk, an editor's unsaved text over it, a checkout, or a test's memory. */
import { isTooDeep, TOO_DEEP } from '../core/text/nesting';
import { isInside } from './paths';

export const MAX_FILE_BYTES = 10 * 2 ** 20;

export interface FileInfo {
  type: 'file' | 'folder' | 'other';
  size: number;
  /** Changes whenever the file does. */
  stamp: string;
}

export interface FolderEntry {
  name: string;
  type: 'file' | 'folder' | 'link';
}

export interface Files {
  /** Follows symbolic links. Undefined if the path does not exist or cannot be accessed. */
  info: (path: string) => FileInfo | undefined;
  /** The text without its BOM. Passing `info` saves a second `stat`. `whyUnreadable` explains what it throws. */
  read: (path: string, info?: FileInfo) => string;
  /** The bytes as they are saved. Throws as `read` does. */
  readBytes: (path: string) => Uint8Array;
  /** Whether the saved bytes are UTF-8. `read` gives U+FFFD for those that are not. True if there is no such file. */
  isUtf8: (path: string) => boolean;
  /** Throws as `read` does. */
  entries: (folder: string) => FolderEntry[];
  /** Where a path leads through symbolic links, whether or not its last parts exist. */
  realPath: (path: string) => string;
  /** The files below a folder that its ignore rules let through, in order. No symbolic link is followed. */
  list: (folder: string, signal?: AbortSignal) => Promise<string[]>;
  /** Says that these files are about to be read, in this order. Call what it returns when that is done. */
  readAhead?: (paths: string[]) => () => void;
}

/** The same files, with the text that an editor holds for some of them. */
export function withBuffers(files: Files, buffers: ReadonlyMap<string, string>): Files {
  return {
    ...files,
    info(path) {
      const [saved, buffer] = [files.info(path), buffers.get(path)];
      return saved && buffer !== undefined ? { ...saved, stamp: buffer } : saved;
    },
    // VS Code keeps a document open for minutes after its file is deleted.
    read: (path, info) => (buffers.has(path) && files.info(path) ? buffers.get(path)! : files.read(path, info)),
  };
}

/** The same files, as if nothing outside the folder existed. */
export function onlyWithin(folder: string, files: Files): Files {
  return { ...files, info: (path) => (isInside(folder, path) ? files.info(path) : undefined) };
}

/** A folder's entries. Empty if it cannot be read. */
export function entriesIn(folder: string, files: Files): FolderEntry[] {
  try {
    return files.info(folder) ? files.entries(folder) : [];
  } catch {
    return [];
  }
}

/** The names in a folder, sorted. */
export function namesIn(folder: string, files: Files): string[] {
  return Array.from(entriesIn(folder, files), ({ name }) => name).sort();
}

/**
 * A path below `root`, in the letter case that is on disk. Some disks open it in any case, but a link must work on all.
 */
export function spelledAsStored(root: string, path: string, files: Files): string {
  if (!isInside(root, path) || path === root || !files.info(path)) return path;
  let spelled = root.replace(/\/$/, '');
  for (const written of path.slice(spelled.length + 1).split('/')) {
    const stored = namesIn(spelled || '/', files).filter((name) => name.toLowerCase() === written.toLowerCase());
    spelled += `/${stored.length === 1 ? stored[0] : written}`;
  }
  return spelled;
}

/** Completes "The file …" for whatever reading it threw. */
export function whyUnreadable(error: unknown): string {
  if (isTooDeep(error)) return TOO_DEEP;
  const { code, message } = error as NodeJS.ErrnoException;
  if (!code) return message;
  return code === 'ENOENT' ? 'does not exist, or links to nothing' : `cannot be read (${code}); check its permissions`;
}
