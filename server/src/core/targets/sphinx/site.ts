/** Which Sphinx project a file belongs to, and whether that builds it. */
import { globTest } from '../../text/globs';
import { baseName, extensionOf, folderOf, isUnderFolder, joinPath, pathFrom } from '../../text/paths';
import type { LinkContext } from '../target-kind';
import { readConf, type SphinxSettings } from './conf';
import { inclusionsUnder } from './pages';

export interface SphinxSite extends SphinxSettings {
  /** The folder of its sources. */
  folder: string;
}

const BARE: SphinxSettings = { hasMyst: false, excluded: [], included: [], hasIntersphinx: false, anchoredLevels: 0 };
/** Jupyter Book and MyST's own builder have no `conf.py`, and the second gives every heading an anchor. */
const SETTINGS_FILES: [name: string, read: (text: string) => SphinxSettings][] = [
  ['conf.py', readConf],
  ['_toc.yml', () => ({ ...BARE, hasMyst: true })],
  ['myst.yml', () => ({ ...BARE, hasMyst: true, anchoredLevels: 6 })],
];

const sitesByFolder = new WeakMap<LinkContext, Map<string, SphinxSite | undefined>>();

/** The project of the nearest `conf.py` above the file. */
export function siteAround(path: string, context: LinkContext): SphinxSite | undefined {
  if (!sitesByFolder.has(context)) sitesByFolder.set(context, new Map());
  const [known, folder] = [sitesByFolder.get(context)!, folderOf(path)];
  if (!known.has(folder)) known.set(folder, findSite(path, context));
  return known.get(folder);
}

function findSite(path: string, { root, files, fileExists }: LinkContext): SphinxSite | undefined {
  for (const folder of foldersAbove(path, root)) {
    for (const [name, read] of SETTINGS_FILES) {
      const settings = fileExists(joinPath(folder, name)) && files?.parsed(joinPath(folder, name), read);
      if (settings) return { ...settings, folder };
    }
  }
  return undefined;
}

/**
 * The project of a glossary. If no `conf.py` is above it, the project starts at the outermost folder with an index
 * page.
 */
export function siteOfGlossary(path: string, context: LinkContext): SphinxSite {
  const ending = extensionOf(path);
  const isTop = (folder: string): boolean => context.fileExists(joinPath(folder, `index${ending}`));
  const site = siteAround(path, context) ?? {
    ...BARE,
    folder: foldersAbove(path, context.root).findLast(isTop) ?? folderOf(path),
  };
  return { ...site, hasMyst: site.hasMyst || ending === '.md' };
}

/** Whether the file lies in the site's folder, and not in another project there. */
export function liesIn(site: SphinxSite, path: string, context: LinkContext): boolean {
  return isUnderFolder(site.folder, path) && (siteAround(path, context) ?? site).folder === site.folder;
}

export function builds(site: SphinxSite, path: string, context: LinkContext): boolean {
  const ending = extensionOf(path);
  const isSource = (site.endings ?? ['.rst']).includes(ending) || (site.hasMyst && ending === '.md');
  // A repository's README is also shown by its host, which has no Sphinx roles.
  const isFrontPage = folderOf(path) === context.root && /^readme\./i.test(baseName(path));
  return isSource && !isFrontPage && liesIn(site, path, context) && !isExcluded(site, path);
}

/** Whether a page shows the file's source, where a link would be seen as its markup. */
export function isShown({ folder }: SphinxSite, path: string, context: LinkContext): boolean {
  return inclusionsUnder(folder, context).shown.has(path);
}

/** False if a page in another folder includes the file, as a relative link would start there. */
export function keepsItsFolder({ folder }: SphinxSite, path: string, context: LinkContext): boolean {
  return [...(inclusionsUnder(folder, context).included.get(path) ?? [])].every((start) => start === folderOf(path));
}

export function isExcluded({ folder, excluded, included }: SphinxSite, path: string): boolean {
  const matches = (glob: string): boolean =>
    glob !== '' && globTest(glob.replace(/^\*\*(?=[^/])/, '**/*'))(pathFrom(folder, path));
  return excluded.some(matches) || (included.length > 0 && !included.some(matches));
}

/** The nearest first, as far as the root. */
function foldersAbove(path: string, root: string): string[] {
  const folders: string[] = [];
  for (let at = path; at !== folderOf(at) && isUnderFolder(root, at); at = folderOf(at)) folders.push(folderOf(at));
  return folders;
}
