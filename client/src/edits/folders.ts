/** The folders that a change creates for its new files, which are removed again when it is undone. */
import { existsSync, readdirSync, rmdirSync } from 'node:fs';
import path from 'node:path';

/** The parent folders of these files that do not exist yet, deepest first. */
export function missingFoldersAbove(files: string[]): string[] {
  const missing = new Set<string>();
  for (const file of files)
    for (let at = path.dirname(file); !missing.has(at) && !existsSync(at); at = path.dirname(at)) missing.add(at);
  return [...missing].sort((one, other) => other.length - one.length);
}

export function removeEmptyFolders(folders: string[]): void {
  for (const folder of folders) if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
}
