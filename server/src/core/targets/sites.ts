/** Which pages a site's generator builds. Its links and macros mean nothing in the README beside them. */
import type { ConceptSource } from '../glossary/concept';
import { either } from '../text/either';
import { baseName, folderOf, isUnderFolder, joinPath, pathFrom } from '../text/paths';
import { GENERATORS, type Generator } from './generators';
import type { LinkContext } from './target-kind';

export interface Site {
  generator: Generator;
  /** The path of its config. */
  config: string;
  /** The folder that holds the config. */
  home: string;
  /** The folder that holds all its pages. */
  folder: string;
}

/** `README.md` and `CONTRIBUTING.md` are shown by the repository's host, and are not pages of the site. */
const HOST_FILE = /^[A-Z_-]{4,}\./;
/** What lies in these is copied into pages, or served as it is. */
const SITE_PARTS = /^(?:archetypes|layouts|static|overrides|public)\//;
const MARKDOWN_FILE = /\.(?:mdx?|markdown)$/i;
const NOT_BUILT = either(
  [/^\s*(?:headless|draft)\s*[:=]\s*true/, /^\s*render\s*[:=]\s*["']?(?:never|link|false)/],
  'm',
);

const sites = new WeakMap<LinkContext, Map<string, Site | undefined>>();

/** The site that holds a glossary's file or folder. Undefined if no generator that we know is set up above it. */
export function siteAround(path: string, context: LinkContext): Site | undefined {
  if (!sites.has(context)) sites.set(context, new Map());
  const known = sites.get(context)!;
  if (!known.has(path)) known.set(path, findSite(path, context));
  return known.get(path);
}

export function isBuiltBy({ folder }: Site, page: string): boolean {
  if (!isUnderFolder(folder, page) || /(?:^|\/)\./.test(pathFrom(folder, page))) return false;
  return folderOf(page) !== folder || !HOST_FILE.test(baseName(page));
}

/** False for a folder whose pages only serve a shortcode, which its `_index.md` says. */
export function hasOwnPages(folder: string, { files }: LinkContext): boolean {
  return files?.parsed(`${folder}/_index.md`, saysNotBuilt) !== true;
}

/** False where a relative link to the file of a site's page is sure to lead nowhere on that site. */
export function mayLinkToFile(from: string, to: string, context: LinkContext): boolean {
  const site = siteAround(to, context);
  if (!site) return true;
  if (!isBuiltBy(site, from)) return !SITE_PARTS.test(pathFrom(site.home, from));
  const { followsFileLink = () => true } = site.generator;
  const isFollowed = followsFileLink(pathFrom(site.home, from), pathFrom(site.home, to));
  return isFollowed && MARKDOWN_FILE.test(from) && hasOwnPages(folderOf(to), context);
}

/** The entry's anchor as its site makes it. Empty if that cannot be worked out. */
export function anchorOnSite({ path, anchor, oddHeading }: ConceptSource, context: LinkContext): string | undefined {
  return (oddHeading === undefined ? undefined : anchorMakerOf(path, context)?.(oddHeading)) ?? anchor;
}

/** How the page's site makes an anchor from a heading. Undefined if it does so as GitHub does, or in an unknown way. */
export function anchorMakerOf(path: string, context: LinkContext): Generator['anchorOf'] {
  const site = siteAround(path, context);
  const { anchorOf, ownAnchors } = site?.generator ?? {};
  return ownAnchors && context.files?.parsed(site!.config, String)?.includes(ownAnchors) ? undefined : anchorOf;
}

function saysNotBuilt(index: string): boolean {
  return NOT_BUILT.test(index);
}

function findSite(path: string, { root, fileExists }: LinkContext): Site | undefined {
  for (let inner = path; isUnderFolder(root, inner) && inner !== root; inner = folderOf(inner)) {
    const home = folderOf(inner);
    for (const generator of GENERATORS.filter(({ pages }) => pages?.test(baseName(inner)) ?? true)) {
      const config = generator.configs.map((name) => joinPath(home, name)).find(fileExists);
      if (config) return { generator, config, home, folder: generator.pages ? inner : home };
    }
  }
  return undefined;
}
