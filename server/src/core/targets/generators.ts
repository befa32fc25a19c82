/** What Lens knows of each site generator: where its pages are, and which links to them work. */

export interface Generator {
  name: 'Hugo' | 'MkDocs' | 'Astro' | 'Docusaurus' | 'Jekyll' | 'VitePress' | 'Mintlify';
  /** Files of which one marks the site's folder. */
  configs: string[];
  /** The folder that holds all its pages, if there is one. */
  pages?: RegExp;
  /** Whether a link from one of its Markdown pages to another's file may work. Paths are from the site's folder. */
  followsFileLink?: (from: string, to: string) => boolean;
  /** The anchor that a heading gets, where that is not GitHub's. Empty if it is only a number. */
  anchorOf?: (heading: string) => string;
  /** A word in the config which shows that the site makes its anchors in another way. */
  ownAnchors?: string;
  /** A file's name as a part of an address. */
  servedAs?: (name: string) => string;
}

const named = (stem: string, endings: string): string[] => endings.split(' ').map((ending) => `${stem}.${ending}`);
const topFolderOf = (path: string): string => path.slice(0, path.indexOf('/') + 1);

export const GENERATORS: Generator[] = [
  {
    name: 'Hugo',
    configs: [...named('hugo', 'toml yaml yml json'), ...named('config', 'toml yaml yml'), 'config/_default'],
    pages: /^content$/,
    servedAs: (name) => name.toLowerCase().replaceAll(' ', '-'),
  },
  {
    name: 'MkDocs',
    configs: named('mkdocs', 'yml yaml'),
    pages: /^docs?$/,
    anchorOf: mkdocsAnchor,
    ownAnchors: 'slugify',
  },
  { name: 'Astro', configs: named('astro.config', 'mjs ts js'), pages: /^src$/ },
  {
    name: 'Docusaurus',
    configs: named('docusaurus.config', 'js ts mjs'),
    // The docs, the blog and the other pages are built apart, and such a link fails the build.
    followsFileLink: (from, to) => topFolderOf(from) === topFolderOf(to),
  },
  {
    name: 'Jekyll',
    configs: ['_config.yml'],
    followsFileLink: (from, to) => !from.startsWith('_') && !to.startsWith('_'),
  },
  { name: 'VitePress', configs: ['.vitepress'], anchorOf: vitePressAnchor },
  { name: 'Mintlify', configs: ['docs.json'] },
];

function mkdocsAnchor(heading: string): string {
  const ascii = heading.normalize('NFKD').replace(/[^\w\s-]/g, '');
  return ascii
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '-');
}

function vitePressAnchor(heading: string): string {
  const plain = heading.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
  const words = plain.toLowerCase().split(/[\s!-/:-@[-`{-~“”‘’]+/);
  return words.filter(Boolean).join('-').replace(/^\d/, '_$&');
}
