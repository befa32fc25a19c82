/** Inside the server a path is absolute, with forward slashes and a lower-case drive letter, so equal files compare equal. */
import path from 'node:path';
import { URI } from 'vscode-uri';

export function resolvePath(...parts: string[]): string {
  const absolute = path.resolve(...parts);
  if (path.sep === '/') return absolute;
  return absolute.replaceAll('\\', '/').replace(/^[A-Z]:/, (drive) => drive.toLowerCase());
}

/** Undefined for a document that is not a file, such as an untitled one. */
export function pathOfUri(uri: string): string | undefined {
  return /^file:/i.test(uri) ? resolvePath(URI.parse(uri).fsPath) : undefined;
}

export function uriOfPath(file: string): string {
  return URI.file(file).toString();
}

/** Whether `file` is `folder` or lies below it. */
export function isInside(folder: string, file: string): boolean {
  return (
    file.startsWith(folder) && (file.length === folder.length || file[folder.length] === '/' || folder.endsWith('/'))
  );
}

export function relativePath(folder: string, file: string): string {
  return path.posix.relative(`/${folder}`, `/${file}`);
}

/** For a message: short if the file is in the project. */
export function displayPath(root: string, file: string): string {
  return isInside(root, file) && file !== root ? relativePath(root, file) : file;
}
