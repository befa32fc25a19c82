import { extensionOf, folderOf, isUnderFolder, joinPath, pathFrom } from '../text/paths';
import { graphFileAt } from './places';
import { builds, isShown, keepsItsFolder, siteAround } from './sphinx/site';
import type { LinkOrigin, TargetKind } from './target-kind';

const PAGE_ENDINGS = ['.rst', '.md'];

/** Sphinx's `:doc:`, which names a page of the same project, without its ending. */
export const DOC: TargetKind = {
  conceptsAt(target, origin) {
    const page = pageAt(target, origin);
    const concept = page?.concepts.find(({ sources }) => sources[0]?.layout === 'file');
    return concept ? [origin.graph.counterpart(concept) ?? concept] : [];
  },
  targetOf({ sources, url }, { path, context }) {
    const site = path === undefined || url ? undefined : siteAround(path, context);
    if (!site || !builds(site, path!, context)) return undefined;
    const page = sources.find((source) => source.layout === 'file' && builds(site, source.path, context));
    if (!page || isShown(site, path!, context)) return undefined;
    const isRelative = keepsItsFolder(site, path!, context);
    const target = isRelative ? nameOf(page.path, folderOf(path!)) : `/${nameOf(page.path, site.folder)}`;
    return /[`<>\\]/.test(target) ? undefined : target;
  },
  movedTarget(target, origin, newPath) {
    const start = startOf(target, origin);
    if (start === undefined) return undefined;
    // A toctree may also give a page with its ending, or a pattern.
    const written = joinPath(start, target);
    const isWhole = target.includes('*') || (extensionOf(target) !== '' && origin.context.fileExists(written));
    const page = isWhole
      ? written
      : (pageAt(target, origin)?.path ??
        PAGE_ENDINGS.map((ending) => written + ending).find(origin.context.fileExists));
    if (!page) return undefined;
    const newStart = target.startsWith('/') ? newPath(start) : folderOf(newPath(origin.path!));
    if (pathFrom(newStart, newPath(page)) === pathFrom(start, page)) return target;
    // Sphinx builds nothing outside its folder, so no name would do.
    const site = siteAround(origin.path!, origin.context);
    if (site && !isUnderFolder(newPath(site.folder), newPath(page))) return null;
    const name = isWhole ? pathFrom(newStart, newPath(page)) : nameOf(newPath(page), newStart);
    return target.startsWith('/') ? `/${name}` : name;
  },
};

function pageAt(target: string, origin: LinkOrigin): ReturnType<typeof graphFileAt> {
  const folder = startOf(target, origin);
  return folder === undefined ? undefined : graphFileAt(joinPath(folder, target), origin.graph);
}

function startOf(target: string, { path, context }: LinkOrigin): string | undefined {
  return path && (target.startsWith('/') ? siteAround(path, context)?.folder : folderOf(path));
}

function nameOf(page: string, folder: string): string {
  return pathFrom(folder, page.slice(0, page.length - extensionOf(page).length));
}
