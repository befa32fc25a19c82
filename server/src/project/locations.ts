/** Where a project's own files are. */
import { isGlossaryName } from '../core/glossary/formats/index';
import { DISK } from '../host/disk';
import { namesIn, type Files } from '../host/files';
import { resolvePath } from '../host/paths';
import { isHome } from '../host/user-folders';
import type { GraphSources } from './role';

export function projectConfigPath(root: string): string {
  return resolvePath(root, '.terraphim/config.json');
}

export function baselinePath(root: string): string {
  return resolvePath(root, '.terraphim/baseline.json');
}

/** Where a project's new rewrite rules go. */
export function rewriteFolder(root: string): string {
  return resolvePath(root, '.terraphim/rewrite');
}

export function isDocsName(name: string): boolean {
  return name.toLowerCase() === 'docs';
}

/** The folders in which a glossary is found by its name. */
export function glossaryFolders(root: string, files: Files): string[] {
  const docs = namesIn(root, files).filter(isDocsName);
  return [root, ...docs.map((name) => resolvePath(root, name))];
}

/** The graph that a project has with no config. The folders need not exist. */
export function foundGraph(root: string, files: Files): GraphSources {
  return {
    folders: (isHome(root) ? ['kg'] : ['.terraphim/kg', 'kg']).map((folder) => resolvePath(root, folder)),
    glossaries: glossaryFolders(root, files).flatMap((folder) =>
      namesIn(folder, files)
        .filter(isGlossaryName)
        .map((name) => resolvePath(folder, name)),
    ),
    listed: [],
    configured: false,
  };
}

export function hasAnySource({ folders, glossaries, listed }: GraphSources, files: Files): boolean {
  return glossaries.length + listed.length > 0 || folders.some((folder) => files.info(folder)?.type === 'folder');
}

/** Whether a folder has a config or a graph. */
export function hasOwnRoles(folder: string, files: Files = DISK): boolean {
  if (!isHome(folder) && files.info(`${folder}/.terraphim`)) return true;
  return hasAnySource(foundGraph(folder, files), files);
}

/** The nearest folder, up to the git root, that has a config or a graph. */
export function nearestProject(from: string, files: Files = DISK): string | undefined {
  for (let folder = from; !isHome(folder); folder = resolvePath(folder, '..')) {
    if (files.info(`${folder}/.git`) || hasOwnRoles(folder, files)) return folder;
    if (folder === resolvePath(folder, '..')) break;
  }
  return undefined;
}

/**
 * The folders whose rules apply in a project, the nearest first. They include the repository around it, so that an
 * agent cannot escape its rules with `cd packages/web`.
 */
export function ruleOwners(root: string, files: Files = DISK): string[] {
  const owners: string[] = [];
  for (let folder: string | undefined = root; folder !== undefined && !isHome(folder);) {
    owners.push(folder);
    const parent = resolvePath(folder, '..');
    folder = parent === folder || files.info(`${folder}/.git`) ? undefined : nearestProject(parent, files);
  }
  return owners;
}
