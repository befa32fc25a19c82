/** Inside the server a path is absolute, with forward slashes and a lower-case drive letter, so equal files compare equal. */
import path from 'node:path';
import { pathFrom } from '../core/text/paths';

export function resolvePath(...parts: string[]): string {
  const absolute = path.resolve(...parts);
  if (path.sep === '/') return absolute;
  return absolute.replaceAll('\\', '/').replace(/^[A-Z]:/, (drive) => drive.toLowerCase());
}

/** Whether a location in a config is a URL, and not a path. */
export function isUrl(location: string): boolean {
  return /^https?:/i.test(location);
}

/** Whether `file` is `folder` or lies below it. */
export function isInside(folder: string, file: string): boolean {
  return (
    file.startsWith(folder) && (file.length === folder.length || file[folder.length] === '/' || folder.endsWith('/'))
  );
}

/** A path for a message. It is relative if the file is in the project. */
export function displayPath(root: string, file: string): string {
  return isInside(root, file) && file !== root ? pathFrom(root, file) : file;
}
