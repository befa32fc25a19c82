import { lineAround, lineEndOf } from '../../../text/lines';
import type { Edit } from '../../../text/span';
import { wordsOf } from '../../inline-piece';
import type { Block } from '../../structure';
import type { DocumentFormat } from '../format';
import { isShellLanguage, scriptOfListing } from '../shell-listing';
import { fitEdits } from './fit';
import { rstInline } from './inline';
import { layoutOf } from './layout';
import { canWrapInLink, openRstLink, rstLink, rstLinkTo } from './links';
import { rstStructure } from './read';
import { rstOutline, sectionTitle } from './titles';

const HTTP_REQUEST = /^\uFEFF?(?:GET|POST|PUT|PATCH|DELETE) +(?:https?:|\{\{|\S+ HTTP\/)/m;

export const RESTRUCTURED_TEXT: DocumentFormat = {
  claims: ({ extension, languageId }) => extension === 'rst' || languageId === 'restructuredtext',
  read: rstStructure,
  comment,
  outline: rstOutline,
  shellScriptsIn: ({ text, structure }) =>
    layoutOf(structure)
      .listings.filter(({ name = '' }) => isShellLanguage(name))
      .map(({ start, end }) => scriptOfListing(text.slice(start, end), start)),
  markup: {
    escape,
    escapeOpening: (words) => `\\${words}`,
    plainText: (markup) => wordsOf(rstInline(markup)),
    canWrapInLink,
    link: rstLink,
    linkTo: rstLinkTo,
    openLinkAt: openRstLink,
    fit: fitEdits,
    section: (title, prompt, text) => [...sectionTitle(escape(title), text), ...(prompt ? ['', comment(prompt)] : [])],
    commentOnBlock,
    wordsOfComment: (written) => written.slice(2).trimStart(),
  },
};

/** Editors' HTTP clients keep their requests in `.rest` files too, and those hold no prose. */
export const REST_FILE: DocumentFormat = {
  ...RESTRUCTURED_TEXT,
  claims: ({ extension }) => extension === 'rest',
  read: (text, previous) => rstStructure(HTTP_REQUEST.test(text) ? '' : text, previous),
};

function escape(words: string): string {
  return words.replace(/[\\*`|]|_(?![\p{L}\d])/gu, '\\$&');
}

/** Writes a comment. Words that would make it a directive, a target or a footnote get a dash before them. */
function comment(words: string): string {
  const line = words.replace(/\s+/g, ' ');
  return `.. ${/^[_[|]|^\S+ ?::/.test(line) ? '- ' : ''}${line}`;
}

function commentOnBlock(text: string, { commentAt }: Block, words: string): Edit | undefined {
  if (commentAt === undefined) return undefined;
  const indent = text.slice(lineAround(text, commentAt).start, commentAt).replace('\uFEFF', '');
  return { start: commentAt, end: commentAt, text: comment(words) + lineEndOf(text).repeat(2) + indent };
}
