/** The folders that `terraphim-agent trust` was run in. */
import { parse } from 'jsonc-parser';
import * as z from 'zod/mini';
import { readTextFile, realPath, statOf } from '../../host/files';
import { UserError } from '../../host/user-error';
import { editConfigFile } from './config-file';
import { userConfigFolder } from './locations';

const storeSchema = z.object({ version: z.literal(1), folders: z.array(z.string()) });

export function trustStorePath(): string {
  return `${userConfigFolder()}/trusted.json`;
}

export function isTrusted(root: string): boolean {
  try {
    return (
      statOf(trustStorePath()) !== undefined &&
      storeSchema.parse(parse(readTextFile(trustStorePath()))).folders.includes(realPath(root))
    );
  } catch {
    return false;
  }
}

export function setTrusted(root: string, trusted: boolean): void {
  editConfigFile(trustStorePath(), (current) => {
    const store = storeSchema.safeParse({ version: 1, folders: [], ...current }).data;
    if (!store)
      throw new UserError(`${trustStorePath()} is damaged, or needs a newer Terraphim Lens. It was not changed.`);
    const others = store.folders.filter((folder) => folder !== realPath(root));
    return [
      [['version'], store.version],
      [['folders'], trusted ? [...others, realPath(root)] : others],
    ];
  });
}
