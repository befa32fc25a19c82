import type { SyntaxNode, SyntaxNodeRef } from '@lezer/common';
import { hasDeepBlocks, TOO_DEEP, unlessTooDeep } from '../../../text/nesting';
import { blanked, contains, overlapping, spansOf, subtract, type Span } from '../../../text/span';
import { findFrontMatter } from '../../front-matter';
import type { Block, Link, Structure } from '../../structure';
import { htmlIn } from './html';
import { syntaxIn } from './site-syntax';
import { MarkdownTree } from './tree';

const WIKI_LINK = /\[\[([^[\]|\n]+?)(?:\\?\|([^[\]\n]*))?\]\]/dg;
const EMPTY_ITEM = /^ *(?:[-*+]|\d+[.)])[ \t]*\r?\n[ \t>]*\r?\n/;
const ENDS_IN_EMPTY_ITEM = /\n[ \t>]*(?:[-*+]|\d+[.)])[ \t]*$/;
const DISPLAY_MATH = /^[ \t>]*\$\$[ \t]*\r?\n[^]*?\$\$/gm;

export function markdownStructure(text: string, mdx: boolean, previous?: Structure): Partial<Structure> {
  const tree = previous?.parserState instanceof MarkdownTree ? previous.parserState : undefined;
  return (
    (hasDeepBlocks(text) ? undefined : unlessTooDeep(() => parse(text, mdx, tree))) ?? {
      unread: [{ start: 0, end: 0, message: `This file ${TOO_DEEP}.` }],
    }
  );
}

function parse(text: string, mdx: boolean, previous?: MarkdownTree): Partial<Structure> {
  const frontMatter = findFrontMatter(text);
  const tree = new MarkdownTree(text, frontMatter?.end ?? Number(text.startsWith('\uFEFF')), previous);
  const reader = new TreeReader(text, tree);
  tree.tree.iterate({ enter: (node) => reader.enter(node), leave: (node) => reader.leave(node) });

  const html = htmlIn(text, reader.html);
  const code = [...reader.codeBlocks, ...reader.codeSpans].sort((a, b) => a.start - b.start);
  const wholeText = { start: 0, end: text.length };
  const math = text.includes('$$') ? spansOf(blanked(text, wholeText, code, ' '), 0, DISPLAY_MATH) : [];
  const comments = html.comments
    .concat(mdx ? spansOf(text, 0, /\{\/\*[^]*?\*\/\}/g) : [])
    .sort((a, b) => a.start - b.start);
  const links = reader.links.concat(reader.resolvedReferences(), html.links);
  const codeSpans: Span[] = [];

  reader.blocks.forEach((block, index) => {
    const ownCode = overlapping(reader.codeSpans, block);
    const content = blanked(text, block, ownCode, '\x01');
    const isModuleCode = mdx && /^(?:import|export)\s/.test(content);
    const syntax = isModuleCode ? [block] : syntaxIn(content, block.start);
    for (const spans of [html.verbatim, math, comments]) syntax.push(...overlapping(spans, block));
    block.runs = subtract(block, reader.markup[index]!.concat(syntax));
    for (const span of ownCode) if (!syntax.some((hole) => contains(hole, span))) codeSpans.push(span);
    if (content.includes('[[')) for (const link of wikiLinksIn(content, block.start)) links.push(link);
  });
  links.sort((a, b) => a.start - b.start);
  const { blocks, images, codeBlocks } = reader;
  return { blocks, links, images, codeSpans, codeBlocks, comments, frontMatter, parserState: tree };
}

function wikiLinksIn(content: string, offset: number): Link[] {
  const at = ([start, end]: [number, number]): Span => ({ start: offset + start, end: offset + end });
  return Array.from(content.matchAll(WIKI_LINK), ({ indices }) => ({
    ...at(indices![0]!),
    form: 'wiki',
    target: at(indices![1]!),
    label: at(indices![2] ?? indices![1]!),
  }));
}

/** Collects what one walk over the tree shows. */
class TreeReader {
  readonly blocks: Block[] = [];
  /** For each block, the inline markup in it. */
  readonly markup: Span[][] = [];
  readonly links: Link[] = [];
  readonly images: Span[] = [];
  readonly codeSpans: Span[] = [];
  readonly codeBlocks: Span[] = [];
  readonly html: Span[] = [];
  readonly #openLinks: { span: Span; marks: number; labelEnd?: number; target?: Span; reference?: Span }[] = [];
  readonly #definitions = new Map<string, Span>();
  readonly #references: (Omit<Link, 'target'> & { name: string })[] = [];
  /** Blocks that renderers read otherwise than the parser does, in the parser's offsets. */
  #unsure: Span = { start: 0, end: 0 };

  constructor(
    private readonly text: string,
    private readonly tree: MarkdownTree,
  ) {}

  /** Returns whether to look inside the node. */
  enter(node: SyntaxNodeRef): boolean {
    if (node.from >= this.#unsure.start && node.from < this.#unsure.end) return false;
    switch (node.name) {
      case 'Paragraph':
        return this.#open(this.#paragraphSpanOf(node), 'paragraph');
      case 'TableCell':
        return this.#open(this.#spanOf(node), 'cell');
      case 'Task':
        return this.#openTask(this.#paragraphSpanOf(node));
      case 'ListItem':
        // The parser lets an item start with two blank lines. Renderers end it there, and take what follows for code.
        return !EMPTY_ITEM.test(this.text.substring(this.#spanOf(node).start, this.#spanOf(node).start + 40));
      case 'FencedCode':
      case 'CodeBlock':
        this.codeBlocks.push(this.#spanOf(node));
        return false;
      case 'HTMLBlock':
      case 'CommentBlock':
        this.html.push(this.#spanOf(node));
        return false;
      case 'HTMLTag':
      case 'Comment':
        this.html.push(this.#spanOf(node));
        return this.#exclude(node);
      case 'InlineCode':
        this.codeSpans.push(this.#spanOf(node));
        return this.#exclude(node);
      case 'Link':
        this.#openLinks.push({ span: this.#spanOf(node), marks: 0 });
        return !this.#exclude(node);
      case 'LinkMark':
      case 'LinkLabel':
      case 'URL':
        this.#readLinkPart(node);
        return false;
      case 'LinkReference':
        this.#readDefinition(node.node);
        return false;
      case 'Image':
        return this.#readImage(node.node);
      case 'Autolink':
      case 'Entity':
      case 'Escape':
      case 'HardBreak':
      case 'EmphasisMark':
      case 'StrikethroughMark':
      case 'ProcessingInstruction':
        return this.#exclude(node);
      default:
        return node.name.includes('Heading') ? this.#openHeading(node) : true;
    }
  }

  leave(node: SyntaxNodeRef): void {
    if (node.name !== 'Link') return;
    const { span, labelEnd = span.end, target, reference } = this.#openLinks.pop()!;
    const { start, end } = span;
    const label = { start: start + 1, end: labelEnd };
    if (target) this.links.push({ start, end, form: 'inline', label, target });
    else
      this.#references.push({
        start,
        end,
        form: 'reference',
        label,
        name: (reference && this.#nameOf(reference)) || this.#nameOf({ start, end: labelEnd + 1 }),
      });
  }

  resolvedReferences(): Link[] {
    return this.#references.flatMap(({ name, ...link }) => {
      const target = this.#definitions.get(name);
      return target ? [{ ...link, target }] : [];
    });
  }

  /** The parser takes an empty item for more of the paragraph above it. To renderers it ends the item that they are in. */
  #paragraphSpanOf(node: SyntaxNodeRef): Span {
    const span = this.#spanOf(node);
    if (ENDS_IN_EMPTY_ITEM.test(this.text.slice(Math.max(span.start, span.end - 40), span.end))) {
      const { parent } = node.node;
      if (parent?.name === 'ListItem') this.#unsure = { start: node.to, end: parent.to };
    }
    return span;
  }

  #open({ start, end }: Span, kind: Block['kind'], level = 0, ticked?: boolean): true {
    this.blocks.push({ start, end, kind, level, ticked, runs: [] });
    this.markup.push([]);
    return true;
  }

  #openTask({ start, end }: Span): true {
    return this.#open({ start: Math.min(start + 4, end), end }, 'paragraph', 0, this.text[start + 1] !== ' ');
  }

  #openHeading(node: SyntaxNodeRef): true {
    const { start, end } = this.#spanOf(node);
    const written = this.text.slice(start, end);
    const lead = node.name.startsWith('ATX') ? /^#+[ \t]*/.exec(written)![0].length : 0;
    const words = written
      .slice(lead)
      .trimEnd()
      .replace(lead ? /(?:^|[ \t])#+$/ : /[\r\n][ \t>]*(?:=+|-+)$/, '')
      .trimEnd();
    return this.#open({ start: start + lead, end: start + lead + words.length }, 'heading', Number(node.name.at(-1)));
  }

  #exclude(node: SyntaxNodeRef): false {
    this.markup.at(-1)?.push(this.#spanOf(node));
    return false;
  }

  #readImage(node: SyntaxNode): false {
    const url = node.getChild('URL');
    if (url) this.images.push(this.#targetOf(url));
    return this.#exclude(node);
  }

  #readLinkPart(node: SyntaxNodeRef): void {
    const link = this.#openLinks.at(-1);
    if (!link) return;
    if (node.name === 'URL') link.target = this.#targetOf(node);
    else if (node.name === 'LinkLabel') link.reference = this.#spanOf(node);
    else if (++link.marks === 2) link.labelEnd = this.#spanOf(node).start;
  }

  #readDefinition(node: SyntaxNode): void {
    const [name, url] = [node.getChild('LinkLabel'), node.getChild('URL')];
    if (!name || !url) return;
    const label = this.#spanOf(name);
    const target = this.#targetOf(url);
    this.links.push({ ...this.#spanOf(node), form: 'definition', label, target });
    if (!this.#definitions.has(this.#nameOf(label))) this.#definitions.set(this.#nameOf(label), target);
  }

  #nameOf(bracketed: Span): string {
    return this.text
      .slice(bracketed.start + 1, bracketed.end - 1)
      .trim()
      .replace(/\s+/g, ' ')
      .toLowerCase();
  }

  #targetOf(url: SyntaxNodeRef): Span {
    const { start, end } = this.#spanOf(url);
    return this.text[start] === '<' ? { start: start + 1, end: end - 1 } : { start, end };
  }

  #spanOf(node: SyntaxNodeRef): Span {
    return { start: this.tree.originalOffset(node.from), end: this.tree.originalOffset(node.to) };
  }
}
