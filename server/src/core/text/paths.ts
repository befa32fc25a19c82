/** A path here has forward slashes, and starts with `/`, a drive (`c:/`) or a network share (`//server/share`). */
import { posix } from 'node:path';

/** A network share. Node's `posix` would collapse its two leading slashes, which makes it a different path. */
const SHARE = /^\/\/[^/]+\/[^/]+/;

/** Resolves `.` and `..`, but never above a share. */
export function joinPath(folder: string, file: string): string {
  const share = SHARE.exec(folder)?.[0];
  return share ? share + posix.join('/', folder.slice(share.length), file) : posix.join(folder, file);
}

/** The relative path from a folder to a file. */
export function pathFrom(folder: string, file: string): string {
  // The leading slashes make a Windows path absolute to `posix`.
  return posix.relative(`/${folder}`, `/${file}`);
}

/** The root of a share or of a drive is written with a slash at its end, and other folders without. */
export function isUnderFolder(folder: string, file: string): boolean {
  return file.startsWith(folder) && (folder.endsWith('/') || file[folder.length] === '/');
}

export function folderOf(path: string): string {
  return posix.dirname(path);
}

/** With its dot. Empty if there is none. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') + 1 && dot < path.length - 1 ? path.slice(dot) : '';
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function stemOf(path: string): string {
  return baseName(path)
    .replace(/\.[^.]*$/, '')
    .trim()
    .normalize();
}
