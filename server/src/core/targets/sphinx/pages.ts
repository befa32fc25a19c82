/** The files in a Sphinx project's folder, and the files that they include. */
import { extensionOf, folderOf, joinPath } from '../../text/paths';
import type { LinkContext, SiteFiles } from '../target-kind';

/** A project with more files is not searched to its end. */
const MOST_SEARCHED = 5000;
const SOURCE_ENDINGS = ['.rst', '.rest', '.md', '.txt', '.inc'];
const IN_RST = /\.\. +(literal)?include ?::/.source;
const IN_MYST = /[`~:]{3,9}\{(literal)?include\}/.source;
const OPTION_LINES = /(?:\r?\n[ \t]*:\w.*){0,20}/.source;
const INCLUDE = new RegExp(String.raw`^[ \t]*(?:${IN_RST}|${IN_MYST})[ \t]+(\S.*)(${OPTION_LINES})`, 'gm');

export interface Inclusions {
  /** The files whose source a page shows as a listing. */
  shown: Set<string>;
  /**
   * The files that are part of a page, each with the folders of the pages that include it. Its relative links start
   * there.
   */
  included: Map<string, Set<string>>;
}

const known = new WeakMap<SiteFiles, Map<string, Inclusions>>();

export function sourcesUnder(top: string, { files }: LinkContext): string[] {
  const [folders, paths] = [[top], [] as string[]];
  for (const folder of folders) {
    if (paths.length + folders.length > MOST_SEARCHED) break;
    for (const { name, isFolder } of files?.entries(folder) ?? []) {
      if (isFolder && !/^(?:\.|_build$|node_modules$)/.test(name)) folders.push(joinPath(folder, name));
      else if (SOURCE_ENDINGS.includes(extensionOf(name))) paths.push(joinPath(folder, name));
    }
  }
  return paths;
}

/** The first call reads every page, so callers try their cheaper checks before it. */
export function inclusionsUnder(top: string, context: LinkContext): Inclusions {
  const { files } = context;
  const found: Inclusions = (files && known.get(files)?.get(top)) ?? { shown: new Set(), included: new Map() };
  if (!files || known.get(files)?.has(top)) return found;
  for (const page of sourcesUnder(top, context)) {
    const parts = new Set([page]);
    for (const part of parts) {
      for (const { written, isShown } of files.parsed(part, includesIn) ?? []) {
        // Even in an included file, the path starts at the page.
        const path = joinPath(written.startsWith('/') ? top : folderOf(page), written);
        if (isShown) found.shown.add(path);
        else {
          parts.add(path);
          found.included.set(path, (found.included.get(path) ?? new Set<string>()).add(folderOf(page)));
        }
      }
    }
  }
  known.set(files, (known.get(files) ?? new Map<string, Inclusions>()).set(top, found));
  return found;
}

/** The files that a page includes, or undefined if there are none. */
function includesIn(text: string): { written: string; isShown: boolean }[] | undefined {
  const matches = text.includes('include') ? [...text.replace('\uFEFF', '').matchAll(INCLUDE)] : [];
  const includes = matches.map(([, inRst, inMyst, path, options]) => ({
    written: path!.trim(),
    isShown: (inRst ?? inMyst) !== undefined || /:(?:literal|code):/.test(options!),
  }));
  return includes.length > 0 ? includes : undefined;
}
