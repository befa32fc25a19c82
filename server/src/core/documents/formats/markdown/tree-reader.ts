import type { SyntaxNodeRef } from '@lezer/common';
import { lineAround } from '../../../text/lines';
import { blanked, type Span } from '../../../text/span';
import type { Journal } from '../../journal';
import { movedBlock, movedLink, movedSpan } from '../../moves';
import type { Block, Enclosure, Link, Unread } from '../../structure';
import { FRAGMENT_PARSER } from './grammar/index';
import { NOT_READ } from './grammar/limits';
import { Lookahead } from './grammar/lookahead';
import { splitAttributes } from './heading-attributes';
import type { HtmlTag } from './html';
import { LinkReader } from './link-reader';
import { Regions } from './regions';
import { readMystRole } from './roles';
import type { MarkdownTree } from './tree';

const EMPTY_ITEM = /^ *(?:[-*+]|\d+[.)])[ \t]*\r?\n[ \t>]*\r?\n/;
const ENDS_IN_EMPTY_ITEM = /\n[ \t>]*(?:[-*+]|\d+[.)])[ \t]*$/;
const HEADINGS = new Set([1, 2, 3, 4, 5, 6].flatMap((level) => [`ATXHeading${level}`, `SetextHeading${level}`]));
const HTML_WITHOUT_TEXT = /^<(?:(?:script|style|textarea)\b|[!?](?!--))/i;
const ENCLOSURES = new Map<string, Enclosure>([
  ['Blockquote', 'quote'],
  ['BulletList', 'list'],
  ['OrderedList', 'list'],
  ['Emphasis', 'emphasis'],
  ['StrongEmphasis', 'strong'],
  ['TableHeader', 'table-header'],
]);

/** Collects what one walk over the tree shows. */
export class TreeReader {
  readonly regions: Regions;
  readonly links: LinkReader;
  readonly blocks: Block[];
  /** The starts of the blocks that are kept only if they turn out to hold prose. */
  readonly startsOfMarkup: number[];
  readonly codeSpans: Span[];
  readonly codeBlocks: Span[];
  readonly comments: Span[];
  readonly margins: Span[];
  readonly roles: Link[];
  readonly tags: HtmlTag[];
  readonly fences: Span[];
  readonly snippets: Span[];
  readonly enclosures: Record<Enclosure, Span[]>;
  readonly unread: Unread[] = [];
  /** A span whose blocks renderers read differently from our parser, and which is skipped. */
  #unsure: Span = { start: 0, end: 0 };
  /** Where the fragment that is being read starts. */
  #fragmentStart: number | undefined;
  #firstBracket: number | undefined;

  constructor(
    private readonly text: string,
    private readonly tree: MarkdownTree,
    private readonly journal: Journal,
  ) {
    this.regions = new Regions(journal);
    this.links = new LinkReader(text, this.regions, journal);
    this.blocks = journal.list(movedBlock);
    this.startsOfMarkup = journal.list((start, by) => start + by);
    this.codeSpans = journal.spans();
    this.codeBlocks = journal.spans();
    this.comments = journal.spans();
    this.margins = journal.spans();
    this.roles = journal.list(movedLink);
    this.tags = journal.list(movedTag);
    this.fences = journal.spans();
    this.snippets = journal.spans();
    this.enclosures = journal.enclosures();
  }

  readTree(): void {
    const enter = (node: SyntaxNodeRef): boolean => this.#enter(node);
    const leave = (node: SyntaxNodeRef): void => this.#leave(node);
    const block = this.tree.tree.cursor();
    for (let isThere = block.firstChild(); isThere; isThere = block.nextSibling()) {
      // A block that the parser did not read again is the same object as in the tree before.
      const isKnown = this.journal.fillIn(this.tree.originalOffset(block.from), '', block.tree ?? {}) !== undefined;
      if (!isKnown) block.iterate(enter, leave);
    }
  }

  /** Reads a block that may or may not be rendered as Markdown. */
  readFragment(span: Span, kind: Block['kind'], source = this.text.slice(span.start, span.end)): void {
    const tree = new Lookahead(source).parse(FRAGMENT_PARSER);
    this.#openMarkup(span, kind);
    this.#fragmentStart = span.start;
    tree.iterate({ enter: (node) => this.#enterInline(node), leave: (node) => this.#leave(node) });
    this.#fragmentStart = undefined;
  }

  /** Returns whether to look inside the node. */
  #enter(node: SyntaxNodeRef): boolean {
    if (node.from >= this.#unsure.start && node.from < this.#unsure.end) return false;
    switch (node.name) {
      case 'Paragraph':
        return this.#open(this.#paragraphSpanOf(node), 'paragraph');
      case 'TableCell':
        return this.#open(this.#spanOf(node), 'cell');
      case 'Task':
        return this.#openTask(this.#paragraphSpanOf(node));
      case 'TabTitle':
        // A tab's title gives it its anchor, and links it with the tabs of that name across the site.
        this.regions.add(this.#spanOf(node), 'read-only');
        return this.#openMarkup(this.#spanOf(node), 'paragraph');
      case 'Title':
      case 'Jsx':
        return this.#openMarkup(this.#spanOf(node), 'paragraph');
      case 'ListItem':
        // The parser lets an item start with two blank lines. Renderers end it there, and take what follows for code.
        return !EMPTY_ITEM.test(this.text.substring(this.#spanOf(node).start, this.#spanOf(node).start + 40));
      case 'FencedCode':
      case 'CodeBlock':
        return this.#collect(node, this.codeBlocks);
      case 'HTMLBlock':
      case 'CommentBlock':
        return this.#readHtmlBlock(node);
      case 'QuoteMark':
        return this.#readQuoteMark(this.#spanOf(node));
      case 'LineComment':
        return this.#collect(node, this.comments);
      case 'Snippet':
        return this.#collect(node, this.snippets);
      case 'DirectiveFence':
        return !this.#collect(node, this.fences);
      default:
        return HEADINGS.has(node.name) ? this.#openHeading(node) : this.#enterInline(node);
    }
  }

  #enterInline(node: SyntaxNodeRef): boolean {
    const isRaw = this.#fragmentStart !== undefined;
    switch (node.name) {
      case 'InlineCode':
        this.regions.add(this.#spanOf(node), 'code');
        return this.#collect(node, this.codeSpans);
      case 'Link':
      case 'Image':
        this.links.open(this.#spanOf(node), !isRaw);
        return true;
      case 'LinkReference':
        this.links.open(this.#spanOf(node), true);
        return true;
      case 'LinkMark':
      case 'LinkLabel':
      case 'LinkTitle':
      case 'URL':
        this.links.addPart(node.name, this.#spanOf(node));
        return false;
      case 'WikiLink':
        this.links.readWikiLink(this.#spanOf(node), !isRaw);
        return false;
      case 'HTMLTag':
        this.tags.push({ span: this.#spanOf(node), blockEnd: this.#block.end, isRaw });
        return false;
      case 'Comment':
        this.#collect(node, this.comments);
        return this.#exclude(node);
      case 'Unclosed':
        return this.#readUnclosed(this.#spanOf(node).start, isRaw);
      case 'LoneBracket':
        return this.#readLoneBracket(this.#spanOf(node));
      case 'LooseDefinition':
        return this.#readLooseDefinition(this.#spanOf(node));
      case 'PropertyKey':
        return this.#excludeLine(this.#spanOf(node));
      case 'PricesOrMath':
        this.regions.add(this.#spanOf(node), 'read-only');
        return false;
      case 'Role':
        return this.#readRole(this.#spanOf(node), isRaw);
      case 'Braces':
        return !this.#exclude(node);
      case 'Autolink':
      case 'Emoji':
      case 'EmphasisMark':
      case 'Entity':
      case 'Escape':
      case 'HardBreak':
      case 'LooseDestination':
      case 'Math':
      case 'ProcessingInstruction':
      case 'StrikethroughMark':
        return this.#exclude(node);
      default:
        this.#noteEnclosure(node);
        return !NOT_READ.has(node.name) || this.#giveUp(node, NOT_READ.get(node.name)!);
    }
  }

  #noteEnclosure(node: SyntaxNodeRef): void {
    const kind = ENCLOSURES.get(node.name);
    if (!kind) return;
    const [spans, span] = [this.enclosures[kind], this.#spanOf(node)];
    if (span.start >= (spans.at(-1)?.end ?? 0)) spans.push(span);
  }

  #leave({ name }: SyntaxNodeRef): void {
    if (name === 'Link' || name === 'Image') this.links.closeLink();
    else if (name === 'LinkReference') this.#readDefinitionTitle(this.links.closeDefinition());
  }

  #readDefinitionTitle(title: Span | undefined): void {
    if (!title) return;
    this.readFragment(title, 'field');
    this.regions.add(title, 'label');
  }

  get #block(): Block {
    return this.blocks.at(-1)!;
  }

  /**
   * The parser takes an empty item for more of the paragraph above it. For renderers it ends the enclosing item, so the
   * rest of that is unsure.
   */
  #paragraphSpanOf(node: SyntaxNodeRef): Span {
    const span = this.#spanOf(node);
    if (ENDS_IN_EMPTY_ITEM.test(this.text.slice(Math.max(span.start, span.end - 40), span.end))) {
      const { parent } = node.node;
      if (parent?.name === 'ListItem') this.#unsure = { start: node.to, end: parent.to };
    }
    return span;
  }

  #open({ start, end }: Span, kind: Block['kind'], level = 0, ticked?: boolean): true {
    this.blocks.push({ start, end, kind, level, ticked, rowEnd: undefined, runs: [] });
    this.#firstBracket = undefined;
    return true;
  }

  #openMarkup(span: Span, kind: Block['kind']): true {
    this.#open(span, kind);
    this.startsOfMarkup.push(span.start);
    this.regions.add(span, 'words-only');
    return true;
  }

  #openTask({ start, end }: Span): true {
    return this.#open({ start: Math.min(start + 4, end), end }, 'paragraph', 0, this.text[start + 1] !== ' ');
  }

  #openHeading(node: SyntaxNodeRef): true {
    const { start, end } = this.#spanOf(node);
    const written = this.text.slice(start, end);
    const lead = node.name.startsWith('ATX') ? /^#+[ \t]*/.exec(written)![0].length : 0;
    const { words } = splitAttributes(
      written
        .slice(lead)
        .trimEnd()
        .replace(lead ? /(?:^|[ \t])#+$/ : /[\r\n][ \t>]*(?:=+|-+)$/, '')
        .trimEnd(),
    );
    return this.#open({ start: start + lead, end: start + lead + words.length }, 'heading', Number(node.name.at(-1)));
  }

  #readHtmlBlock(node: SyntaxNodeRef): false {
    const span = this.#spanOf(node);
    const source = blanked(this.text, span, node.node.getChildren('QuoteMark').map(this.#spanOf), ' ');
    if (!HTML_WITHOUT_TEXT.test(source)) this.readFragment(span, 'paragraph', source);
    return false;
  }

  #readRole(span: Span, isRaw: boolean): false {
    const link = readMystRole(this.text, span, this.regions);
    if (link && !isRaw) this.roles.push(link);
    return false;
  }

  #readQuoteMark(mark: Span): false {
    if (mark.start < (this.blocks.at(-1)?.end ?? 0)) this.margins.push(mark);
    return false;
  }

  #readUnclosed(start: number, isRaw: boolean): false {
    this.journal.leaveOutBlock();
    this.regions.add({ start, end: this.#block.end }, 'read-only');
    const isInLastComment = start < (this.comments.at(-1)?.end ?? 0);
    if (!isRaw || this.#block.kind === 'field' || !this.text.startsWith('<!--', start) || isInLastComment) return false;
    // A browser reads on to the end of the comment, past the end of the block.
    const close = this.text.indexOf('-->', start + 2);
    this.comments.push({ start, end: close < 0 ? this.text.length : close + 3 });
    this.regions.add(this.comments.at(-1)!, 'not-prose');
    return false;
  }

  /** A lone `]` may close a link that any earlier bracket in the block opened. */
  #readLoneBracket({ start, end }: Span): false {
    const block = this.#block;
    this.#firstBracket ??= block.start + `${this.text.slice(block.start, block.end)}[`.indexOf('[');
    this.regions.add({ start: this.#firstBracket, end: start }, 'words-only');
    this.regions.add({ start, end }, 'not-prose');
    return false;
  }

  /** The rest of the block is read-only, since the definition's address or title may be on the next line. */
  #readLooseDefinition(key: Span): false {
    this.links.define({ start: key.start, end: key.end - 1 });
    this.regions.add({ start: key.start, end: this.#block.end }, 'read-only');
    return this.#excludeLine(key);
  }

  #giveUp(node: SyntaxNodeRef, message: string): false {
    this.journal.leaveOutBlock();
    const span = this.#spanOf(node);
    const last = this.unread.at(-1);
    const goesOn = last?.message === message && last.end + 2 >= lineAround(this.text, span.start).start;
    if (goesOn) last.end = span.end;
    else this.unread.push({ ...span, message });
    return this.#exclude(node);
  }

  #collect(node: SyntaxNodeRef, spans: Span[]): false {
    spans.push(this.#spanOf(node));
    return false;
  }

  #exclude(node: SyntaxNodeRef): false {
    this.regions.add(this.#spanOf(node), 'not-prose');
    return false;
  }

  #excludeLine({ start, end }: Span): false {
    const rest = /^.*/.exec(this.text.slice(end, this.#block.end))![0];
    this.regions.add({ start, end: end + rest.length }, 'not-prose');
    return false;
  }

  readonly #spanOf = ({ from, to }: { from: number; to: number }): Span =>
    this.#fragmentStart === undefined
      ? { start: this.tree.originalOffset(from), end: this.tree.originalOffset(to) }
      : { start: this.#fragmentStart + from, end: this.#fragmentStart + to };
}

function movedTag({ span, blockEnd, isRaw }: HtmlTag, by: number): HtmlTag {
  return { span: movedSpan(span, by), blockEnd: blockEnd + by, isRaw };
}
