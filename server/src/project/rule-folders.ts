import { statOf } from '../../host/files';
import { resolvePath } from '../../host/paths';
import { findProjectRoot, isHome } from '../config/locations';

/**
 * The `.terraphim` folders whose rules hold in a project, the nearest first. Those of the repository around it count,
 * so that an agent cannot step out from under them with `cd packages/web`.
 */
export function ruleOwners(root: string): string[] {
  const owners: string[] = [];
  for (let folder: string | undefined = root; folder !== undefined && !isHome(folder);) {
    owners.push(folder);
    const parent = resolvePath(folder, '..');
    folder = parent === folder || statOf(`${folder}/.git`) ? undefined : findProjectRoot(parent);
  }
  return owners;
}

/** Where a project's new rewrite rules go. */
export function rewriteFolder(root: string): string {
  return resolvePath(root, '.terraphim/rewrite');
}

export function isUrl(location: string): boolean {
  return /^https?:/i.test(location);
}
