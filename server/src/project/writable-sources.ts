/** Where a new concept can be written so that it holds at a place. */
import type { GraphFile } from '../core/glossary/formats/format';
import { TERM_PAGE } from '../core/glossary/formats/term-page/index';
import { folderOf } from '../core/text/paths';
import type { Files } from '../host/files';
import { takesIn, takesNewPageIn } from './config/listed-sources';
import type { GraphSources, ListedSource } from './role';

export type WritableSources = Pick<GraphSources, 'folders' | 'glossaries' | 'configured'>;

/**
 * The narrowest scoped source that takes new concepts, else the sources that hold everywhere. No package or download
 * is among them. `order` has the names of the scopes that hold at the place, the one that wins first.
 */
export function writableSources(
  { listed, folders, glossaries, configured }: GraphSources,
  order: string[],
  loaded: readonly GraphFile[],
  files: Files,
): WritableSources {
  const pagesOf = (source: ListedSource, scope?: string): GraphFile[] =>
    loaded.filter(({ format, holdsIn, path }) => format?.authoring && holdsIn?.name === scope && takesIn(source, path));
  // A few stray pages with no title do not make a site's folder a place for concept files, which the site would publish.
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
