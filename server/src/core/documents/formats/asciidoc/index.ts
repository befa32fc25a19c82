import { lineAround, lineEndOf } from '../../../text/lines';
import type { Edit } from '../../../text/span';
import type { Block } from '../../structure';
import type { DocumentFormat, FileTraits } from '../format';
import { escape } from './escape';
import { plainText } from './inline';
import { asciidocLink, asciidocLinkTo, canWrapInLink, openAsciidocLink } from './links';
import { asciidocOutline } from './outline';
import { asciidocStructure, type AsciidocBlock } from './read';
import { listingScripts } from './shell-blocks';

/** A section's title, an anchor or an include. */
const SIGN_OF_ASCIIDOC = /^\uFEFF?(?:={1,6} \S|\[\[[\w-]+\]\]\s*$|include::\S+\[)/m;
const LONGEST_HEADER = 2000;

export const ASCIIDOC: DocumentFormat = {
  claims: isAsciidoc,
  read: (text, previous) => asciidocStructure(text, previous),
  comment: (words) => `// ${words}`,
  statedLanguage: (text) => /^:lang: +(\S+)/m.exec(text.slice(0, LONGEST_HEADER))?.[1],
  outline: asciidocOutline,
  shellScriptsIn: listingScripts,
  markup: {
    escape,
    escapeOpening: (words) => `{empty}${words}`,
    plainText,
    canWrapInLink,
    link: asciidocLink,
    linkTo: asciidocLinkTo,
    openLinkAt: openAsciidocLink,
    section: (title, prompt) => [`== ${escape(title)}`, ...(prompt ? ['', `// ${prompt.replace(/\s+/g, ' ')}`] : [])],
    commentOnBlock,
    wordsOfComment: (written) => written.replace(/^\/+|\n\/{4,}$/g, ''),
  },
};

/** A file in Antora's `examples` folder. Pages often show it as a listing, so it is never edited. */
export const ASCIIDOC_EXAMPLE: DocumentFormat = {
  ...ASCIIDOC,
  claims: (file) => isAsciidoc(file) && /\/modules\/[^/]+\/examples\//.test(file.folder),
  read: (text, previous) => asciidocStructure(text, previous, true),
};

/** A `.asc` file, which may also be a key, a signature or a table of numbers. */
export const MAYBE_ASCIIDOC: DocumentFormat = {
  ...ASCIIDOC,
  claims: ({ extension }) => extension === 'asc',
  read: (text, previous) =>
    SIGN_OF_ASCIIDOC.test(text) && !/^\s*-----BEGIN /.test(text) ? asciidocStructure(text, previous) : {},
};

function isAsciidoc({ extension, languageId }: FileTraits): boolean {
  return extension === 'adoc' || extension === 'asciidoc' || languageId === 'asciidoc';
}

function commentOnBlock(text: string, block: Block, words: string): Edit | undefined {
  const { commentAt } = block as AsciidocBlock;
  if (commentAt === undefined) return undefined;
  const start = Math.max(lineAround(text, commentAt).start, Number(text.startsWith('\uFEFF')));
  return { start, end: start, text: `// ${words}${lineEndOf(text)}` };
}
