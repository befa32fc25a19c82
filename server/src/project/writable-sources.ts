/** Where a new concept can be written so that it applies at a place. */
import type { GraphFile } from '../core/glossary/formats/format';
import { TERM_PAGE } from '../core/glossary/formats/term-page/index';
import { folderOf } from '../core/text/paths';
import type { Files } from '../host/files';
import { takesIn, takesNewPageIn } from './config/listed-sources';
import type { GraphSources, ListedSource } from './role';

export type WritableSources = Pick<GraphSources, 'folders' | 'glossaries' | 'configured'>;

/**
 * The narrowest scoped source that accepts new concepts, or else the sources without a scope. Packages and downloads
 * are never included. `order` has the names of the place's scopes, in order of precedence.
 */
export function writableSources(
  { listed, folders, glossaries, configured }: GraphSources,
  order: string[],
  loaded: readonly GraphFile[],
  files: Files,
): WritableSources {
  const pagesOf = (source: ListedSource, scope?: string): GraphFile[] =>
    loaded.filter(({ format, holdsIn, path }) => format?.authoring && holdsIn?.name === scope && takesIn(source, path));
  // A site's folder is not used just because a few pages have no title, since the site would publish the new files.
  const folderFor = (source: ListedSource, pages: GraphFile[]): string | undefined => {
    const [page] = pages;
    const ofSite = loaded.filter(
      ({ format, concepts, path }) => format === TERM_PAGE && concepts.length > 0 && takesIn(source, path),
    );
    if (!page || page.path === source.path || ofSite.length > pages.length) return undefined;
    return [source.path, folderOf(page.path)].find((folder) => takesNewPageIn(source, folder));
  };

  for (const scope of order.slice(0, Math.max(0, order.indexOf('')))) {
    for (const source of listed) {
      const pages = pagesOf(source, scope);
      const onePage = pages.find(({ format }) => format!.authoring!.addConcepts);
      const folder = onePage && pages.length === 1 ? undefined : folderFor(source, pages);
      if (folder) return { folders: [folder], glossaries: [], configured: true };
      if (onePage) return { folders: [], glossaries: [onePage.path], configured: false };
    }
  }

  const everywhere = listed.filter(({ scope }) => !scope);
  const apart = new Set(loaded.flatMap(({ path, holdsIn, origin }) => (holdsIn || origin ? path : [])));
  const listedFiles = everywhere.flatMap(({ path }) => (files.info(path)?.type === 'file' ? path : []));
  return {
    folders: [
      ...folders.filter((folder) => !listed.some((source) => source.scope && takesNewPageIn(source, folder))),
      ...everywhere.flatMap((source) => folderFor(source, pagesOf(source)) ?? []),
    ],
    glossaries: [...new Set([...glossaries, ...listedFiles])].filter((path) => !apart.has(path)),
    configured,
  };
}
