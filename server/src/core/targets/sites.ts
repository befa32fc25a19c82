/** Which pages a site's generator builds. Its links and macros mean nothing in the README beside them. */
import { baseName, folderOf, isUnderFolder, joinPath, pathFrom } from '../text/paths';
import type { LinkContext } from './target-kind';

interface Generator {
  name: 'hugo' | 'other';
  /** One of these lies in the site's folder. */
  configs: string[];
  /** The folder that holds all its pages, if there is one. */
  pages?: RegExp;
}

export interface Site {
  generator: Generator['name'];
  /** Every page is under it. */
  folder: string;
}

const named = (stem: string, endings: string): string[] => endings.split(' ').map((ending) => `${stem}.${ending}`);

const GENERATORS: Generator[] = [
  {
    name: 'hugo',
    configs: [...named('hugo', 'toml yaml yml json'), ...named('config', 'toml yaml yml'), 'config/_default'],
    pages: /^content$/,
  },
  { name: 'other', configs: named('mkdocs', 'yml yaml'), pages: /^docs?$/ },
  { name: 'other', configs: named('astro.config', 'mjs ts js'), pages: /^src$/ },
  { name: 'other', configs: ['_config.yml', '.vitepress', 'docs.json', ...named('docusaurus.config', 'js ts mjs')] },
];

/** `README.md` and `CONTRIBUTING.md` are for the repository's host. */
const HOST_FILE = /^[A-Z_-]{4,}\./;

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

function findSite(path: string, { root, fileExists }: LinkContext): Site | undefined {
  for (let inner = path; isUnderFolder(root, inner) && inner !== root; inner = folderOf(inner)) {
    const folder = folderOf(inner);
    const generator = GENERATORS.find(
      ({ configs, pages }) =>
        (pages?.test(baseName(inner)) ?? true) && configs.some((config) => fileExists(joinPath(folder, config))),
    );
    if (generator) return { generator: generator.name, folder: generator.pages ? inner : folder };
  }
  return undefined;
}
