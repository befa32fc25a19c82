/** How a project is found from a folder inside it. */
import { basesOf } from '../core/text/scope';
import { DISK } from '../host/disk';
import { namesIn, type Files } from '../host/files';
import { isInside, resolvePath } from '../host/paths';
import { parseConfig } from './config/config-file';
import { listedSource, takesIn, takesNewPageIn } from './config/listed-sources';
import { isTrusted } from './config/trust';
import { ConfigValues } from './config/values';
import { Confinement } from './confinement';
import { foundGraph, hasAnySource, nearestProject, projectConfigPath, ruleOwners } from './locations';
import type { ListedSource } from './role';

/** The nearest folder, up to the git root, that has a config or a graph which no config above it has taken in. */
export function findProjectRoot(from: string, files: Files = DISK): string | undefined {
  const nearest = nearestProject(from, files);
  return nearest && (enclosingProject(nearest, files) ?? nearest);
}

/** The project around a folder, by default the current one. Where there is none, the folder stands for it. */
export function projectRootAround(folder = '.'): string {
  return findProjectRoot(resolvePath(folder)) ?? resolvePath(folder);
}

/**
 * The project above a folder, if its config speaks for the folder: it lists glossaries, and the folder has none that
 * it does not know of. A folder with settings of its own is a project of its own.
 */
export function enclosingProject(folder: string, files: Files): string | undefined {
  if (namesIn(`${folder}/.terraphim`, files).some((name) => name !== 'kg' && name !== 'learnings')) return undefined;
  const root = ruleOwners(folder, files).find((owner) => owner !== folder && files.info(projectConfigPath(owner)));
  const listed = root === undefined ? [] : listedIn(root, files);
  if (root === undefined || listed.length === 0) return undefined;

  const own = foundGraph(folder, files);
  if (!hasAnySource(own, files)) return root;
  const byName = foundGraph(root, files).glossaries;
  const isRead = (path: string): boolean => byName.includes(path) || listed.some((source) => overlaps(source, path));
  const bases = listed.flatMap(({ scope }) => (scope ? basesOf(scope) : []));
  const isInScope = bases.some((base) => !isInside(base, root) && isInside(base, folder));
  return isInScope || [...own.glossaries, ...own.folders.filter(files.info)].some(isRead) ? root : undefined;
}

function listedIn(root: string, files: Files): ListedSource[] {
  const path = projectConfigPath(root);
  const confinement = new Confinement(root, isTrusted(root, files), files);
  if (confinement.problemWith(path)) return [];
  const entries = parseConfig(path, () => files.read(path)).lens?.glossaries ?? [];
  const values = new ConfigValues(confinement);
  // An entry that is withheld still shows that the config lists glossaries.
  return entries.map((entry) => listedSource(entry, root, values, files) ?? { path });
}

/** Whether a source reads a glossary file, or some of a folder of concepts. */
function overlaps(source: ListedSource, path: string): boolean {
  return isInside(path, source.path) || takesIn(source, path) || takesNewPageIn(source, path);
}
