import { markdownOutline } from '../../../documents/formats/markdown/outline';
import { PageFields } from '../../../documents/page-fields';
import { isLabel } from '../../../language/page-labels';
import { baseName, folderOf, isUnderFolder, stemOf } from '../../../text/paths';
import { isIndexPage } from '../finding';
import type { FoundSource, Neighbours } from '../format';
import { isMarkdownPage } from '../markdown/entries';
import { unlessUnreadable } from '../unreadable';

const FEWEST_PAGES = 2;
/** A `terms/` folder with fewer pages than this is probably the terms of service. */
const FEWEST_IN_TERMS = 8;

interface PageFolder {
  path: string;
  index?: string;
  /** The stems of its pages, and the names of the subfolders that have an `index` page. */
  names: Set<string>;
}

/** The folders that their name or their index page calls a glossary, and the translations of those. */
export function findTermFolders(paths: readonly string[], neighbours: Neighbours): FoundSource[] {
  const folders = pageFolders(paths);
  const isGlossary = ({ path, index, names }: PageFolder): boolean => {
    if (names.size < FEWEST_PAGES) return false;
    const isProject = paths.every((other) => isUnderFolder(path, other));
    if (!isProject && isLabel('glossaryName', baseName(path))) return true;
    if (isLabel('termsName', baseName(path)) && names.size >= FEWEST_IN_TERMS) return true;
    // A README's title does not count, as any folder may have one. If a page is called "glossary", it has the terms.
    if (!index || /^readme/i.test(baseName(index)) || [...names].some((name) => /^glossary$/i.test(name))) return false;
    return unlessUnreadable(() => isLabel('glossaryTitle', titleOf(neighbours.text(index)))) ?? false;
  };
  const called = folders.filter(isGlossary);
  const found = folders.filter((folder) => called.some((other) => other === folder || translates(folder, other)));
  // Of nested folders, the one with the most pages wins. A repository that is named "glossary" has its terms further
  // in.
  const largest = found.filter(
    ({ path, names }) => !found.some((other) => isUnderFolder(path, other.path) && other.names.size > names.size),
  );
  return largest
    .filter((folder) => !largest.some((other) => isUnderFolder(other.path, folder.path)))
    .map(({ path }) => ({ path }));
}

function pageFolders(paths: readonly string[]): PageFolder[] {
  const folders = new Map<string, PageFolder>();
  const folderAt = (path: string): PageFolder => {
    if (!folders.has(path)) folders.set(path, { path, names: new Set() });
    return folders.get(path)!;
  };
  for (const path of paths.filter(isMarkdownPage)) {
    const folder = folderOf(path);
    if (!isIndexPage(path)) folderAt(folder).names.add(stemOf(path));
    else {
      if (!folderAt(folder).index || !/^readme/i.test(baseName(path))) folderAt(folder).index = path;
      if (/^index/i.test(baseName(path))) folderAt(folderOf(folder)).names.add(baseName(folder));
    }
  }
  return [...folders.values()];
}

function titleOf(text: string): string {
  return new PageFields(text).text('title') || markdownOutline(text, 1).title;
}

/**
 * Whether `folder` is a translation of `original`: one step of the path differs, and most pages have the same names.
 */
function translates(folder: PageFolder, original: PageFolder): boolean {
  const [own, other] = [folder.path.split('/'), original.path.split('/')];
  if (own.length !== other.length || own.filter((name, index) => name !== other[index]).length !== 1) return false;
  return 2 * [...folder.names].filter((name) => original.names.has(name)).length > folder.names.size;
}
