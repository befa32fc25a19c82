import type { MarkdownParser } from '@lezer/markdown';
import { TOO_DEEP, unlessTooDeep } from '../../../text/nesting';
import { blanked, overlapping, spanAt, subtract, type Span } from '../../../text/span';
import { findFrontMatter, shownValues } from '../../front-matter';
import { Journal, type Entries } from '../../journal';
import { addressesIn } from '../../not-prose';
import { showsWords, type Block, type Structure } from '../../structure';
import { readDirectives, readSnippets } from './fences';
import { readHtml } from './html';
import { readMetadata } from './metadata';
import { readTemplates } from './templates';
import { MarkdownTree } from './tree';
import { TreeReader } from './tree-reader';
import { readVerbatimLines } from './verbatim-lines';

const HINT_OF_ADDRESS = /:\/\/|www\.|@|mailto:/gi;

interface State {
  tree: MarkdownTree;
  entries: Entries | undefined;
}

export function markdownStructure(text: string, parser: MarkdownParser, previous?: Structure): Partial<Structure> {
  // The grammar's own limits should prevent a stack overflow. This message is for when they fail.
  const unread = [{ start: 0, end: 0, message: `This file ${TOO_DEEP}.` }];
  return unlessTooDeep(() => parse(text, parser, previous?.parserState as State | undefined)) ?? { unread };
}

function parse(text: string, parser: MarkdownParser, earlier?: State): Partial<Structure> {
  const frontMatter = findFrontMatter(text);
  const start = frontMatter?.end ?? Number(text.startsWith('\uFEFF'));
  const tree = new MarkdownTree(text, start, parser, earlier?.tree);
  const journal = new Journal(text, earlier !== undefined, earlier?.entries);
  const reader = new TreeReader(text, tree, journal);
  const { regions, codeBlocks, margins, unread, enclosures } = reader;
  for (const value of frontMatter ? shownValues(text, frontMatter) : []) {
    reader.readFragment(value, 'field');
    reader.blocks.at(-1)!.level = Number(value.isTitle);
    for (const escape of value.escapes) regions.add(escape, 'not-prose');
  }
  reader.readTree();
  const parserState: State = { tree, entries: journal.finish() };
  if (!frontMatter) readMetadata(text, start, regions);
  const code = inOrder(codeBlocks, reader.codeSpans);
  readVerbatimLines(text, start, code, regions);

  // These pair up across blocks.
  readDirectives(text, reader.fences, regions);
  readSnippets(text, reader.snippets, regions);
  const links = inOrder(reader.links.finish().concat(reader.roles), readHtml(text, reader.tags, regions));
  const comments = inOrder(reader.comments, readTemplates(text, code, regions));

  const sweep = regions.sweep();
  for (const block of reader.blocks) block.runs = sweep.runsOf(block);
  const addresses = cutAddresses(text, reader.blocks, reader.codeSpans);
  const codeSpans = sweep.codeSpans.filter((span) => overlapping(addresses, span).length === 0);
  const startsOfMarkup = new Set(reader.startsOfMarkup);
  const blocks = reader.blocks.filter((block) => !startsOfMarkup.has(block.start) || showsWords(block, text));
  const { images } = reader.links;
  return {
    blocks,
    links,
    images,
    codeSpans,
    codeBlocks,
    comments,
    margins,
    unread,
    frontMatter,
    enclosures,
    parserState,
  };
}

/** Removes bare addresses from the prose. An address continues through what the parser took for emphasis or code. */
function cutAddresses(text: string, blocks: Block[], code: Span[]): Span[] {
  const holders = new Set<Block>();
  for (const { index } of text.matchAll(HINT_OF_ADDRESS)) {
    const block = spanAt(blocks, index);
    if (block && spanAt(block.runs, index)) holders.add(block);
  }
  return [...holders].flatMap((block) => {
    const addresses = addressesIn(blanked(text, block, overlapping(code, block), '\x01'), block.start);
    block.runs = block.runs.flatMap((run) =>
      subtract(run, overlapping(addresses, run)).map((piece) => ({ ...run, ...piece })),
    );
    return addresses;
  });
}

function inOrder<T extends Span>(some: T[], others: T[]): T[] {
  return some.concat(others).sort((a, b) => a.start - b.start);
}
