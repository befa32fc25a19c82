import { either } from '../../text/either';
import { wordSet } from '../../text/fold';
import { spansOf, subtract, type Span } from '../../text/span';
import { isGenerated } from '../generated';
import { proseBlock, runsOf } from '../not-prose';
import type { Block, Structure } from '../structure';
import { dataIn } from './data-lines';
import type { DocumentFormat, FileTraits } from './format';

/** Lines up to a blank line or the next bullet. */
const PARAGRAPH = /\S.*(?:\r?\n(?![ \t]*(?:[-*+] |#))[ \t]*\S.*)*/g;
const MARKER = /^(?:(#{1,6}) +|[-*+] +(?:\[([ xX])\] +)?)/;

/** Licences and notices, whose wording is not the team's to change. */
const LEGAL_FILE = either(
  [
    /^(?:[a-z\d]+-)?(?:un)?licen[cs]es?(?:[-_.]|$)/, // LICENSE, MIT-LICENSE.txt
    /^(?:copying|copyright|notices?|patents)(?:[-_.]|$)/,
  ],
  'i',
);
/** The first word in the name of a file that holds prose, though it has no extension. */
const PROSE_FILES = wordSet('readme changelog changes history news notes todo install contributing faq');

/** The names of test data, which a test compares exactly. */
const TEST_DATA = either(
  [
    /^_*(?:test[-_]?data|fixtures?)_*$/,
    /^_*(?:snap(?:shots?)?|goldens?|expected|baselines?)_*$/, // Recorded results
  ],
  'i',
);
const DATA_OF_TESTS = /(?:^|[\\/])tests?[\\/](?:data|files|resources)(?:[\\/]|$)/i;

export const PLAIN_TEXT: DocumentFormat = {
  claims: (file) =>
    mayBeText(file) && (file.extension !== '' || file.name === '' || isProseName(file.name)) && !isTestData(file),
  read: (text) => editableIn(text, isGenerated(text) ? [] : subtract({ start: 0, end: text.length }, dataIn(text))),
};

/**
 * A file that may be text, which is never edited. An editor calls any unknown file plain text, so one with no extension
 * may belong to a tool.
 */
export const GUESSED_TEXT: DocumentFormat = {
  claims: mayBeText,
  read: (text) => editableIn(text, []),
};

function editableIn(text: string, sure: Span[]): Partial<Structure> {
  const { blocks = [], ...rest } = plainTextStructure(text);
  const limited = (block: Block): Block => ({ ...block, runs: block.runs.flatMap((run) => runsOf(run, sure)) });
  return { ...rest, blocks: blocks.map(limited) };
}

export function isTestData({ folder, name }: FileTraits): boolean {
  return (
    DATA_OF_TESTS.test(folder) || [...folder.split(/[\\/]/), ...name.split('.')].some((part) => TEST_DATA.test(part))
  );
}

function isProseName(name: string): boolean {
  return PROSE_FILES.has(name.split(/[-_]/, 1)[0]!.toLowerCase());
}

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
