import type { MarkdownParser } from '@lezer/markdown';
import { TOO_DEEP, unlessTooDeep } from '../../../text/nesting';
import { blanked, overlapping, type Span } from '../../../text/span';
import { findFrontMatter, shownValues } from '../../front-matter';
import { addressesIn } from '../../not-prose';
import type { Block, Structure } from '../../structure';
import { readDirectives, readSnippets } from './fences';
import { readHtml } from './html';
import type { Regions } from './regions';
import { readTemplates } from './templates';
import { MarkdownTree } from './tree';
import { TreeReader } from './tree-reader';

const HINT_OF_ADDRESS = /:\/\/|www\.|@|mailto:/i;

export function markdownStructure(text: string, parser: MarkdownParser, previous?: Structure): Partial<Structure> {
  const tree = previous?.parserState instanceof MarkdownTree ? previous.parserState : undefined;
  // The grammar's own limits are meant to keep the stack from running out.
  const unread = [{ start: 0, end: 0, message: `This file ${TOO_DEEP}.` }];
  return unlessTooDeep(() => parse(text, parser, tree)) ?? { unread };
}

function parse(text: string, parser: MarkdownParser, previous?: MarkdownTree): Partial<Structure> {
  const frontMatter = findFrontMatter(text);
  const tree = new MarkdownTree(text, frontMatter?.end ?? Number(text.startsWith('\uFEFF')), parser, previous);
  const reader = new TreeReader(text, tree);
  const { regions, codeBlocks, unread } = reader;
  for (const value of frontMatter ? shownValues(text, frontMatter) : []) {
    reader.readFragment(value, 'field');
    for (const escape of value.escapes) regions.add(escape, 'not-prose');
  }
  reader.readTree();

  // These pair up across blocks.
  readDirectives(text, reader.fences, regions);
  readSnippets(text, reader.snippets, regions);
  const links = inOrder(reader.links.finish(), readHtml(text, reader.tags, regions));
  const comments = inOrder(reader.comments, readTemplates(text, inOrder(codeBlocks, reader.codeSpans), regions));

  const codeSpans = reader.blocks.flatMap((block) =>
    findProse(block, text, overlapping(reader.codeSpans, block), regions),
  );
  const blocks = reader.blocks.filter(
    (block) => !reader.blocksOfMarkup.has(block) || block.runs.some(({ start, end }) => text.slice(start, end).trim()),
  );
  const { images } = reader.links;
  return { blocks, links, images, codeSpans, codeBlocks, comments, unread, frontMatter, parserState: tree };
}

/** Gives the block its runs, and returns those of its code spans that stand in ordinary prose. */
function findProse(block: Block, text: string, code: Span[], regions: Regions): Span[] {
  block.runs = regions.runsOf(block, code);
  const hasAddress = block.runs.some(({ start, end }) => HINT_OF_ADDRESS.test(text.slice(start, end)));
  // A bare address runs on through what the parser took for emphasis, an entity or code.
  const addresses = hasAddress ? addressesIn(blanked(text, block, code, '\x01'), block.start) : [];
  if (addresses.length > 0) block.runs = regions.runsOf(block, code.concat(addresses));
  return code.filter((span) => regions.isOrdinary(span) && overlapping(addresses, span).length === 0);
}

function inOrder<T extends Span>(some: T[], others: T[]): T[] {
  return some.concat(others).sort((a, b) => a.start - b.start);
}
