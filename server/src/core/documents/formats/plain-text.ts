import { spansOf, subtract, type Span } from '../../text/span';
import { proseBlock } from '../not-prose';
import type { Block, Structure } from '../structure';
import type { DocumentFormat } from './format';

/** Lines up to a blank line or the next bullet. */
const PARAGRAPH = /\S.*(?:\r?\n(?![ \t]*(?:[-*+] |#))[ \t]*\S.*)*/g;
const MARKER = /^(?:(#{1,6}) +|[-*+] +(?:\[([ xX])\] +)?)/;

export const PLAIN_TEXT: DocumentFormat = {
  claims: ({ name, extension, languageId, shebang }) =>
    extension === ''
      ? /^(?:plain)?text$/.test(languageId) && !name.startsWith('.') && shebang === undefined
      : extension === 'txt' || extension === 'text',
  read: (text) => plainTextStructure(text),
};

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
