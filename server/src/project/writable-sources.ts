/** Where a new concept can be written so that it holds at a place. */
import type { GraphFile } from '../core/glossary/formats/format';
import { globTest } from '../core/text/globs';
import { folderOf, pathFrom } from '../core/text/paths';
import type { Files } from '../host/files';
import { isInside, isUrl } from '../host/paths';
import type { GraphSources, ListedSource } from './role';

export type WritableSources = Pick<GraphSources, 'folders' | 'glossaries' | 'configured'>;

/**
 * The narrowest scoped source that takes new concepts, else the sources that hold everywhere. No package or download
 * is among them. `order` has the names of the scopes that hold at the place, the one that wins first.
 */
export function writableSources(
  sources: GraphSources,
  order: string[],
  loaded: readonly GraphFile[],
  files: Files,
): WritableSources {
  const local = sources.listed.filter(({ path, package: from }) => !from && !isUrl(path));
  const pagesOf = ({ path, glob }: ListedSource, scope?: string): GraphFile[] =>
    loaded
      .filter(
        (file) => file.format?.authoring && (file.holdsIn?.name ?? '') === (scope ?? '') && isInside(path, file.path),
      )
      .filter((file) => !glob || globTest(glob)(pathFrom(path, file.path)));
  /** The folder in which the source would read a new page, if it is one of pages. */
  const folderFor = (source: ListedSource, [page]: GraphFile[]): string[] => {
    const { path, glob } = source;
    if (!page || files.info(path)?.type !== 'folder') return [];
    return [path, folderOf(page.path)]
      .filter((one) => !glob || globTest(glob)(pathFrom(path, `${one}/concept.md`)))
      .slice(0, 1);
  };

  for (const scope of order) {
    if (scope === '') break;
    for (const source of local) {
      const pages = pagesOf(source, scope);
      const onePage = pages.find(({ format }) => format!.authoring!.addConcepts);
      const folders = onePage && pages.length === 1 ? [] : folderFor(source, pages);
      if (folders.length > 0) return { folders, glossaries: [], configured: true };
      if (onePage) return { folders: [], glossaries: [onePage.path], configured: false };
    }
  }
  const isScoped = (path: string): boolean =>
    local.some(({ scope, glob, path: base }) => scope && !glob && isInside(base, path)) ||
    loaded.some((file) => file.holdsIn && file.path === path);
  const everywhere = local.filter(({ scope }) => !scope);
  const listedFiles = everywhere.flatMap(({ path }) => (files.info(path)?.type === 'file' ? path : []));
  return {
    folders: [
      ...sources.folders.filter((path) => !isScoped(path)),
      ...everywhere.flatMap((source) => folderFor(source, pagesOf(source))),
    ],
    glossaries: [...new Set([...sources.glossaries.filter((path) => !isScoped(path)), ...listedFiles])],
    configured: sources.configured,
  };
}
