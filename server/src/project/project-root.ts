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

/** The nearest folder, up to the git root, that has a config or a graph, unless it is part of a project above it. */
export function findProjectRoot(from: string, files: Files = DISK): string | undefined {
  const nearest = nearestProject(from, files);
  return nearest && (enclosingProject(nearest, files) ?? nearest);
}

/** The root of the project around a folder, by default the current one. With no project, it is the folder itself. */
export function projectRootAround(folder = '.'): string {
  return findProjectRoot(resolvePath(folder)) ?? resolvePath(folder);
}

/**
 * The project above a folder, if the folder is part of it: that project's config lists glossaries, and covers those of
 * the folder. A folder with settings of its own is a separate project.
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
  // An entry that is refused for lack of trust still shows that the config lists glossaries.
  return entries.map((entry) => listedSource(entry, root, values, files) ?? { path });
}

/** Whether a source reads a glossary file, or some of a folder of concepts. */
function overlaps(source: ListedSource, path: string): boolean {
  return isInside(path, source.path) || takesIn(source, path) || takesNewPageIn(source, path);
}
