/**
 * The role that `roles select` picked. A project's config is shared, so the choice is saved in the user's own folder.
 */
import { parse } from 'jsonc-parser';
import * as z from 'zod/mini';
import { DISK, realPath } from '../../host/disk';
import type { Files } from '../../host/files';
import { editJsonFile } from '../../host/json-file';
import { UserError } from '../../host/user-error';
import { userConfigFolder } from '../../host/user-folders';
import { hasOwnRoles } from '../locations';

const storeSchema = (): z.ZodMiniType<{ version: 1; roles: Record<string, string> }> =>
  z.object({ version: z.literal(1), roles: z.record(z.string(), z.string()) });

export function userConfigPath(configPath: string | undefined): string {
  return configPath ?? `${userConfigFolder()}/embedded_config.json`;
}

export function selectionStorePath(): string {
  return `${userConfigFolder()}/selected-roles.json`;
}

export function savedRole(root: string, configPath: string | undefined, files: Files): string | undefined {
  if (!files.info(selectionStorePath()) || !keepsOwnSelection(root, configPath, files)) return undefined;
  try {
    return storeSchema().parse(parse(files.read(selectionStorePath()))).roles[files.realPath(root)];
  } catch {
    return undefined;
  }
}

/** Saves the choice for this project if it has roles or a glossary of its own, and otherwise for all projects. */
export function saveRole(root: string | undefined, configPath: string | undefined, name: string): void {
  if (!root || !keepsOwnSelection(root, configPath, DISK))
    return editJsonFile(userConfigPath(configPath), () => [[['selected_role'], name]]);
  editJsonFile(selectionStorePath(), (current) => {
    if (!storeSchema().safeParse({ version: 1, roles: {}, ...current }).success)
      throw new UserError(`${selectionStorePath()} is damaged, or needs a newer Terraphim Lens. It was not changed.`);
    return [
      [['version'], 1],
      [['roles', realPath(root)], name],
    ];
  });
}

export function keepsOwnSelection(root: string, configPath: string | undefined, files: Files): boolean {
  return !configPath && hasOwnRoles(root, files);
}
