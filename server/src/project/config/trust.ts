/** The folders that `terraphim-agent trust` was run in. */
import { parse } from 'jsonc-parser';
import * as z from 'zod/mini';
import { DISK, realPath } from '../../host/disk';
import type { Files } from '../../host/files';
import { editJsonFile } from '../../host/json-file';
import { UserError } from '../../host/user-error';
import { userConfigFolder } from '../../host/user-folders';

const storeSchema = (): z.ZodMiniType<{ version: 1; folders: string[] }> =>
  z.object({ version: z.literal(1), folders: z.array(z.string()) });

export function trustStorePath(): string {
  return `${userConfigFolder()}/trusted.json`;
}

export function isTrusted(root: string, files: Files = DISK): boolean {
  try {
    return (
      files.info(trustStorePath()) !== undefined &&
      storeSchema()
        .parse(parse(files.read(trustStorePath())))
        .folders.includes(files.realPath(root))
    );
  } catch {
    return false;
  }
}

export function setTrusted(root: string, trusted: boolean): void {
  editJsonFile(trustStorePath(), (current) => {
    const store = storeSchema().safeParse({ version: 1, folders: [], ...current }).data;
    if (!store)
      throw new UserError(`${trustStorePath()} is damaged, or needs a newer Terraphim Lens. It was not changed.`);
    const others = store.folders.filter((folder) => folder !== realPath(root));
    return [
      [['version'], store.version],
      [['folders'], trusted ? [...others, realPath(root)] : others],
    ];
  });
}
