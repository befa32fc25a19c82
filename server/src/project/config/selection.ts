/** The role that `roles select` picked. A project's config is shared, so one person's pick is kept beside their own. */
import { parse } from 'jsonc-parser';
import * as z from 'zod/mini';
import { readTextFile, realPath, statOf } from '../../host/files';
import { UserError } from '../../host/user-error';
import { editConfigFile } from './config-file';
import { exists, foundGraph, isHome, userConfigFolder } from './locations';

const storeSchema = z.object({ version: z.literal(1), roles: z.record(z.string(), z.string()) });

export function userConfigPath(configPath: string | undefined): string {
  return configPath ?? `${userConfigFolder()}/embedded_config.json`;
}

export function savedRole(root: string, configPath: string | undefined): string | undefined {
  if (!statOf(storePath()) || !hasOwnRoles(root, configPath)) return undefined;
  try {
    return storeSchema.parse(parse(readTextFile(storePath()))).roles[realPath(root)];
  } catch {
    return undefined;
  }
}

/** For this project if it has roles or a glossary of its own, else for everywhere. */
export function saveRole(root: string | undefined, configPath: string | undefined, name: string): void {
  if (!root || !hasOwnRoles(root, configPath))
    return editConfigFile(userConfigPath(configPath), () => [[['selected_role'], name]]);
  editConfigFile(storePath(), (current) => {
    if (!storeSchema.safeParse({ version: 1, roles: {}, ...current }).success)
      throw new UserError(`${storePath()} is damaged, or needs a newer Terraphim Lens. It was not changed.`);
    return [
      [['version'], 1],
      [['roles', realPath(root)], name],
    ];
  });
}

export function hasOwnRoles(root: string, configPath: string | undefined): boolean {
  return !configPath && ((!isHome(root) && statOf(`${root}/.terraphim`) !== undefined) || exists(foundGraph(root)));
}

function storePath(): string {
  return `${userConfigFolder()}/selected-roles.json`;
}
