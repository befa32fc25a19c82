import { isWordAt } from '../../../text/characters';
import { detached } from '../../../text/detached';
import { blanked, shifted, spansOf, subtract, type Span } from '../../../text/span';
import { findFrontMatter, shownValues } from '../../front-matter';
import { Journal, type Entries } from '../../journal';
import { movedLink, movedOffset, movedSpan } from '../../moves';
import { looksLikePath, templateTagsIn } from '../../not-prose';
import type { Block, Enclosure, Link, Structure } from '../../structure';
import { readBlocks } from './block-reader';
import { Blocks, type Listing, type Passage } from './blocks';
import { inlineNodes, type InlineNode } from './inline-nodes';

const WRAP = /^[ \t]*(?:\r\n?|\n)[ \t]*$/;
const SPACE = /^(?:\{(?:nbsp|sp)\}|&(?:nbsp|#160);)$/;

/** What all the blocks of a page share. */
export interface Page {
  listings: Listing[];
  entries?: Entries;
  /** Whether its authors write `<<id,words>>`, and never `xref:`. */
  prefersAngles: boolean;
  /** Whether the page is read by the rules of the old AsciiDoc, where a reference cannot lead to another page. */
  isCompatMode: boolean;
}

export interface AsciidocBlock extends Block {
  /** Its text, with spaces for the comments and conditionals in it, and for the term that it describes. */
  source: string;
  /** The inline markup of `source`. */
  nodes: InlineNode[];
  page: Page;
}

/** Where the AsciiDoc starts: after the front matter that Jekyll and Hugo allow, or after a BOM. */
export function bodyStartOf(text: string, frontMatter = findFrontMatter(text)): number {
  return frontMatter?.end ?? Number(text.startsWith('\uFEFF'));
}

export function asciidocStructure(text: string, previous?: Structure, isReadOnly = false): Partial<Structure> {
  const frontMatter = findFrontMatter(text);
  const earlier = previous?.parserState as Page | undefined;
  const journal = new Journal(text, earlier !== undefined, earlier?.entries);
  const found = new Blocks(journal);
  const { regions, listings, unread } = found;
  const page: Page = { listings, prefersAngles: false, isCompatMode: false };
  const reader = new InlineReader(text, found, page, journal, previous?.blocks as AsciidocBlock[] | undefined);
  for (const value of frontMatter ? shownValues(text, frontMatter) : []) {
    const { start, end } = value;
    regions.add(value, 'words-only');
    for (const escape of value.escapes) regions.add(escape, 'not-prose');
    reader.read({ kind: 'field', level: Number(value.isTitle), lines: [{ start, end, text: '' }] });
  }
  readBlocks(text, bodyStartOf(text, frontMatter), found, (offset) => {
    reader.readNewPassages();
    // Only the first passage of a page can be its title.
    return journal.fillInAll(offset, `${found.isCompatMode} ${found.passages.length === 0}`);
  });
  reader.readNewPassages();
  page.entries = journal.finish();
  page.isCompatMode = found.isCompatMode;
  const { blocks, links, images, margins } = reader;
  if (isReadOnly) regions.add({ start: 0, end: text.length }, 'read-only');
  const sweep = regions.sweep();
  for (const block of blocks) block.runs = sweep.runsOf(block);
  const references = links.filter(({ targetKind }) => targetKind === 'xref');
  page.prefersAngles = references.length > 0 && references.every(({ start }) => text[start] === '<');
  return {
    blocks,
    links,
    images,
    margins,
    unread,
    frontMatter,
    codeSpans: sweep.codeSpans,
    codeBlocks: listings.map(({ start, end }) => ({ start, end })),
    comments: found.comments.sort((a, b) => a.start - b.start),
    enclosures: outermost(found.enclosures),
    parserState: page,
  };
}

/** Says which parts of each block are prose, and collects its links. */
class InlineReader {
  readonly blocks: AsciidocBlock[];
  readonly links: Link[];
  readonly images: Span[];
  readonly margins: Span[];
  /**
   * The inline markup of the earlier version, by the source of each block. The journal takes a whole table or list as
   * one block, though an edit leaves most of it unchanged.
   */
  readonly #earlierNodes = new Map<string, InlineNode[]>();
  #passagesRead = 0;

  constructor(
    private readonly text: string,
    private readonly found: Blocks,
    private readonly page: Page,
    journal: Journal,
    earlierBlocks: AsciidocBlock[] = [],
  ) {
    for (const { source, nodes } of earlierBlocks) this.#earlierNodes.set(source, nodes);
    this.blocks = journal.list((block, by) => movedTo(page, block, by));
    this.links = journal.list(movedLink);
    this.images = journal.spans();
    this.margins = journal.spans();
  }

  readNewPassages(): void {
    const { passages } = this.found;
    while (this.#passagesRead < passages.length) this.read(passages[this.#passagesRead++]!);
  }

  read({ lines, kind, level, ticked, commentAt, termEnd }: Passage): void {
    const { text, page } = this;
    const span = { start: lines[0]!.start, end: lines.at(-1)!.end };
    const gaps = lines.length > 1 ? subtract(span, [...lines]).filter((gap) => !WRAP.test(this.#slice(gap))) : [];
    const hidden = gaps.flatMap((gap) => spansOf(this.#slice(gap), gap.start, /[^\r\n]+/g));
    const term = termEnd === undefined ? [] : [{ start: span.start, end: termEnd }];
    const source = detached(blanked(text, span, [...term, ...hidden], ' '));
    for (const node of term.flatMap((one) => inlineNodes(this.#slice(one)))) this.#readNode(node, span.start);
    for (const gap of gaps) this.found.regions.add(gap, 'not-prose');
    if (source.includes('{'))
      for (const tag of templateTagsIn(source)) this.found.regions.add(shifted(tag, span.start), 'not-prose');
    const nodes = this.#earlierNodes.get(source) ?? inlineNodes(source);
    for (const node of nodes) this.#readNode(node, span.start);
    this.blocks.push({
      start: span.start,
      end: span.end,
      kind,
      level,
      ticked,
      runs: [],
      commentAt,
      source,
      nodes,
      page,
    });
  }

  #readNode(node: InlineNode, offset: number): void {
    const { regions, enclosures } = this.found;
    const { kind } = node;
    const span = { start: offset + node.start, end: offset + node.end };
    const words = node.words ? movedSpan(node.words, offset) : span;
    switch (kind) {
      case 'punctuation':
        return;
      case 'code':
        return regions.add(span, 'code');
      case 'attribute':
      case 'sign':
        return this.#readReplaced(span);
      case 'strong':
      case 'emphasis':
      case 'span':
        if (kind !== 'span') enclosures.push([kind, span]);
        if (node.hasRole) regions.add(words, 'read-only');
        for (const mark of subtract(span, [words])) regions.add(mark, 'not-prose');
        return;
      case 'quotation':
        // The quotation marks stay, as the language must know what is quoted.
        regions.add({ start: span.start, end: words.start - 2 }, 'not-prose');
        regions.add({ start: words.start - 1, end: words.start }, 'not-prose');
        return regions.add({ start: words.end, end: words.end + 1 }, 'not-prose');
      case 'control':
      case 'macro':
        regions.add(words, 'read-only');
        return regions.addMarkup(span, [words]);
      case 'index':
      case 'footnote':
        regions.add(words, 'words-only');
        for (const mark of subtract(span, [words])) regions.add(mark, 'not-prose');
        return;
      case 'image':
      case 'link':
      case 'xref':
        return this.#readLink(kind, span, words, movedSpan(node.target!, offset));
      default:
        return regions.add(span, 'not-prose');
    }
  }

  /**
   * Reads an attribute or an entity. `Red{nbsp}Hat` is two words, but in `{product}ware` the letters are not a word of
   * their own.
   */
  #readReplaced(span: Span): void {
    const { text, found } = this;
    if (SPACE.test(this.#slice(span))) return void this.margins.push(span);
    let { start, end } = span;
    const isInWord = text[start] !== '(';
    while (isInWord && isWordAt(text, start - 1)) start--;
    while (isInWord && isWordAt(text, end)) end++;
    found.regions.add({ start, end }, 'read-only');
    found.regions.add(span, 'not-prose');
  }

  #readLink(kind: 'image' | 'link' | 'xref', span: Span, label: Span, written: Span): void {
    const passed = /^\+\+(?=.+\+\+$)/.exec(this.#slice(written))?.[0].length ?? 0;
    const target = { start: written.start + passed, end: written.end - passed };
    this.found.regions.addMarkup(span, looksLikePath(this.#slice(label)) ? [] : [label]);
    if (kind === 'image') this.images.push(target);
    else
      this.links.push({
        start: span.start,
        end: span.end,
        form: 'inline',
        targetKind: kind === 'xref' ? kind : 'address',
        label,
        target,
      });
  }

  #slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }
}

function movedTo(page: Page, block: AsciidocBlock, by: number): AsciidocBlock {
  const { start, end, kind, level, ticked, source, nodes } = block;
  const commentAt = movedOffset(block.commentAt, by);
  return { start: start + by, end: end + by, kind, level, ticked, runs: [], commentAt, source, nodes, page };
}

function outermost(found: [Enclosure, Span][]): Structure['enclosures'] {
  const enclosures: NonNullable<Structure['enclosures']> = {};
  for (const [kind, span] of found.sort(([, a], [, b]) => a.start - b.start || b.end - a.end)) {
    const spans = (enclosures[kind] ??= []);
    if (span.start >= (spans.at(-1)?.end ?? 0)) spans.push(span);
  }
  return enclosures;
}
