/** The folders that a change makes on its way, and that go again when it is undone. */
import { existsSync, readdirSync, rmdirSync } from 'node:fs';
import path from 'node:path';

/** The deepest first. */
export function missingFoldersAbove(files: string[]): string[] {
  const missing = new Set<string>();
  for (const file of files)
    for (let at = path.dirname(file); !missing.has(at) && !existsSync(at); at = path.dirname(at)) missing.add(at);
  return [...missing].sort((one, other) => other.length - one.length);
}

export function removeEmptyFolders(folders: string[]): void {
  for (const folder of folders) if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
}
