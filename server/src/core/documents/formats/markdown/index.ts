import { escapeMarkdown } from '../../../text/escapes';
import type { DocumentFormat } from '../format';
import { plainText } from './inline';
import { canWrapInLink } from './link-safety';
import { markdownLink, openMarkdownLink } from './links';
import { markdownOutline } from './outline';
import { markdownStructure } from './read';
import { codeBlockScripts } from './shell-blocks';

export const MARKDOWN: DocumentFormat = {
  ...markdownFormat((words) => `<!-- ${words} -->`),
  claims: ({ extension, languageId }) => /^(?:md|markdown|svx)$/.test(extension) || languageId === 'markdown',
  read: (text, previous) => markdownStructure(text, false, previous),
};

export const MDX: DocumentFormat = {
  ...markdownFormat((words) => `{/* ${words} */}`),
  claims: ({ extension, languageId }) => extension === 'mdx' || languageId === 'mdx',
  read: (text, previous) => markdownStructure(text, true, previous),
};

function markdownFormat(comment: (words: string) => string): Omit<DocumentFormat, 'claims' | 'read'> {
  return {
    comment,
    outline: markdownOutline,
    shellScriptsIn: ({ text, structure }) =>
      structure.codeBlocks.flatMap(({ start, end }) => codeBlockScripts(text.slice(start, end), start)),
    markup: {
      escape: (words) => (/[*[\]<`|\\]|\b_|_\b/.test(words) ? escapeMarkdown(words) : words),
      plainText,
      canWrapInLink,
      link: markdownLink,
      openLinkAt: openMarkdownLink,
      section: (title, prompt) => [
        `## ${escapeMarkdown(title)}`,
        ...(prompt ? ['', comment(prompt.replace(/--+|\*\//g, '–'))] : []),
      ],
      // After a heading's words a comment would change its anchor, and after a backslash or a bar its meaning.
      commentOnBlock: (text, { kind, start, end }, words) =>
        kind !== 'heading' && /[^\\|]$/.test(text.slice(start, end))
          ? { start: end, end, text: ` ${comment(words)}` }
          : undefined,
      wordsOfComment: (written) => /^(?:<!--|\{\/\*)([^]*)(?:-->|\*\/\})$/.exec(written)?.[1],
    },
  };
}
