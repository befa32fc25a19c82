import { escapeMarkdown } from '../../../text/escapes';
import { lineAround, lineEndOf } from '../../../text/lines';
import type { Edit } from '../../../text/span';
import { PageFields } from '../../page-fields';
import type { Block } from '../../structure';
import type { DocumentFormat } from '../format';
import { MARKDOWN_PARSER, MDX_PARSER } from './grammar/index';
import { plainText } from './inline';
import { canWrapInLink } from './link-safety';
import { markdownLink, openMarkdownLink, titledLink } from './links';
import { markdownOutline } from './outline';
import { markdownStructure } from './read';
import { codeBlockScripts } from './shell-blocks';

export const MARKDOWN: DocumentFormat = {
  ...markdownFormat((words) => `<!-- ${words} -->`),
  claims: ({ extension, languageId }) => /^(?:md|markdown|svx)$/.test(extension) || languageId === 'markdown',
  read: (text, previous) => markdownStructure(text, MARKDOWN_PARSER, previous),
};

export const MDX: DocumentFormat = {
  ...markdownFormat((words) => `{/* ${words} */}`),
  claims: ({ extension, languageId }) => extension === 'mdx' || languageId === 'mdx',
  read: (text, previous) => markdownStructure(text, MDX_PARSER, previous),
};

function markdownFormat(comment: (words: string) => string): Omit<DocumentFormat, 'claims' | 'read'> {
  return {
    comment,
    statedLanguage: (text) => (/\blang["\s]*[:=]/i.test(text) ? new PageFields(text).text('lang') : undefined),
    outline: markdownOutline,
    shellScriptsIn: ({ text, structure }) =>
      structure.codeBlocks.flatMap(({ start, end }) => codeBlockScripts(text.slice(start, end), start)),
    markup: {
      runsTemplateTags: true,
      escape: (words) => (/[*[\]<`|\\]|\b_|_\b/.test(words) ? escapeMarkdown(words) : words),
      escapeOpening: (words) => words.replace(/^\d*(?=[#>+.):~%=!-]|$)/, '$&\\'),
      plainText,
      canWrapInLink,
      link: markdownLink,
      linkTo: titledLink,
      openLinkAt: openMarkdownLink,
      section: (title, prompt) => [
        `## ${escapeMarkdown(title)}`,
        ...(prompt ? ['', comment(prompt.replace(/--+|\*\//g, '–'))] : []),
      ],
      commentOnBlock: (text, block, words) =>
        takesComment(text, block)
          ? { start: block.end, end: block.end, text: ` ${comment(words)}` }
          : aboveHeading(text, block, comment(words)),
      wordsOfComment: (written) => /^(?:<!--|\{\/\*)([^]*)(?:-->|\*\/\})$/.exec(written)?.[1],
    },
  };
}

/**
 * Puts a comment above a heading. It leaves out a page's title, which sites look for in the first line, and a heading
 * in a list or a quotation.
 */
function aboveHeading(text: string, block: Block, comment: string): Edit | undefined {
  const { start } = lineAround(text, block.start);
  if (block.kind !== 'heading' || block.level === 1 || !/^(?:#+[ \t]+)?$/.test(text.slice(start, block.start)))
    return undefined;
  const lineEnd = lineEndOf(text);
  const followsGap = /\n[ \t\r]*\n$/.test(text.slice(Math.max(0, start - 80), start));
  return { start, end: start, text: `${followsGap || start === 0 ? '' : lineEnd}${comment}${lineEnd}${lineEnd}` };
}

/**
 * Whether a comment can go at the end of a block. It would change a heading's anchor, and the meaning of a final
 * backslash, bar or line of attributes. In a title or in front matter it would be shown. Read-only text may be a table,
 * a command or a setting.
 */
function takesComment(text: string, { kind, start, end, runs }: Block): boolean {
  const written = text.slice(start, end);
  const last = runs.at(-1);
  if (last?.limit === 'read-only' && !last.isLabel) return false;
  const endsInTitle = last?.end === end && last.limit !== undefined;
  return kind !== 'heading' && kind !== 'field' && !endsInTitle && !/(?:^|[\\|]|\n[ \t>]*\{.*\})$/.test(written);
}
