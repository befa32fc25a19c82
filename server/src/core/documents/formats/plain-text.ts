import { spansOf, subtract, type Span } from '../../text/span';
import { proseBlock } from '../not-prose';
import type { Block, Run, Structure } from '../structure';
import type { DocumentFormat, FileTraits } from './format';

/** Lines up to a blank line or the next bullet. */
const PARAGRAPH = /\S.*(?:\r?\n(?![ \t]*(?:[-*+] |#))[ \t]*\S.*)*/g;
const MARKER = /^(?:(#{1,6}) +|[-*+] +(?:\[([ xX])\] +)?)/;

/** Their wording is not the team's to change. */
const LEGAL_FILE = /^(?:(?:[a-z\d]+-)?(?:un)?licen[cs]es?|copying|copyright|notices?|patents)(?:[-_.]|$)/i;
const PROSE_FILE = /^(?:readme|change(?:log|s)|history|news|notes|todo|install|contributing|faq)(?:[-_]|$)/i;

export const PLAIN_TEXT: DocumentFormat = {
  claims: (file) => mayBeText(file) && (file.extension !== '' || file.name === '' || PROSE_FILE.test(file.name)),
  read: (text) => plainTextStructure(text),
};

/** An editor calls any file that it does not know plain text, so one with no extension may as well be a tool's. */
export const GUESSED_TEXT: DocumentFormat = {
  claims: mayBeText,
  read(text) {
    const { blocks = [], ...rest } = plainTextStructure(text);
    const readOnly = (run: Run): Run => ({ ...run, limit: 'read-only' });
    return { ...rest, blocks: blocks.map((block) => ({ ...block, runs: block.runs.map(readOnly) })) };
  },
};

function mayBeText({ name, extension, languageId, shebang }: FileTraits): boolean {
  const isText =
    extension === ''
      ? /^(?:plain)?text$/.test(languageId) && !name.startsWith('.') && shebang === undefined
      : extension === 'txt' || extension === 'text';
  return isText && !LEGAL_FILE.test(name);
}

export function plainTextStructure(text: string, comments: Span[] = []): Partial<Structure> {
  const codeBlocks = spansOf(text, 0, /^```[^]*?^```/gm);
  const blocks = subtract({ start: 0, end: text.length }, [...comments, ...codeBlocks])
    .flatMap((part) => spansOf(text.slice(part.start, part.end), part.start, PARAGRAPH))
    .flatMap((paragraph): Block[] => {
      const [marker = '', hashes, box] = MARKER.exec(text.slice(paragraph.start, paragraph.end)) ?? [];
      const start = paragraph.start + marker.length;
      if (!hashes)
        return [{ ...proseBlock(text, { start, end: paragraph.end }), ticked: box ? box !== ' ' : undefined }];
      const end = start + /.*/.exec(text.slice(start, paragraph.end))![0].length;
      const heading: Block = { ...proseBlock(text, { start, end }), kind: 'heading', level: hashes.length };
      return end < paragraph.end ? [heading, proseBlock(text, { start: end, end: paragraph.end })] : [heading];
    });
  return { blocks, comments, codeBlocks };
}
