import { URI } from 'vscode-uri';
import { resolvePath } from './paths';

/** Undefined for a document that is not a file, such as an untitled one. */
export function pathOfUri(uri: string): string | undefined {
  return /^file:/i.test(uri) ? resolvePath(URI.parse(uri).fsPath) : undefined;
}

export function uriOfPath(file: string): string {
  return URI.file(file).toString();
}
