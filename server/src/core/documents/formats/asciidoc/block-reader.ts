/** Reads the blocks of a page as Asciidoctor does, as far as that decides what is prose. */
import { firstIndex, type Span } from '../../../text/span';
import type { Block, Comment } from '../../structure';
import type { Regions } from '../markdown/regions';
import { BlockAttributes } from './attribute-list';
import { Blocks, type Passage } from './blocks';
import { tableCells } from './cells';
import {
  ATTRIBUTE_ENTRY,
  BLOCK_MACRO,
  BLOCK_TITLE,
  BREAK,
  closerOf,
  CONDITION,
  headingOf,
  INCLUDE,
  indentOf,
  isAttributeList,
  isComment,
  isUnderlined,
  linesOf,
  listItemOf,
  partOf,
  underlineLevelOf,
  type Line,
  type ListItem,
} from './lines';
import { ADMONITION, contentOf, type Content } from './styles';

/** The attributes whose value a site shows as it is. */
const SHOWN_ATTRIBUTE = /^(?:page-)?(?:description|navtitle|summary)$/;
const DEEPEST = 50;
/** We assume that no fix shortens a line by this many characters. */
const LONGEST_CHANGE = 20;

/** Takes the offset of a top-level block, and returns where reading goes on, past any blocks that need no new parse. */
type Skip = (offset: number) => number;

/** Adds the blocks of `text`, from the offset `start` on, to `page`. */
export function readBlocks(text: string, start: number, page = new Blocks(), skip?: Skip): Blocks {
  new BlockReader(withoutConditions(linesOf(text, start), page.regions), page, 0, 'paragraph', skip).read();
  return page;
}

/** Drops the conditional directives and keeps every branch, since only the site's build knows which it takes. */
function withoutConditions(lines: Line[], regions: Regions): Line[] {
  const kept: Line[] = [];
  let followsCondition = false;
  for (const line of lines) {
    const condition = CONDITION.exec(line.text);
    const content = condition?.[1] === 'ifeval' ? undefined : condition?.[3];
    if (!condition) kept.push(followsCondition ? { ...line, followsCondition } : line);
    else if (content) {
      regions.add(line, 'words-only');
      kept.push({ ...partOf(line, line.text.length - content.length - 1, -1), followsCondition: true });
    }
    followsCondition = condition !== null;
  }
  return kept;
}

/** Reads the page, or the inside of one block or cell. */
class BlockReader {
  #at = 0;
  #attributes: BlockAttributes | undefined;
  /** The markers of the open list, and of the lists around it. */
  readonly #markers = new Set<string>();
  #hasTerms = false;
  /** Whether a `+` has joined the next block to the list. */
  #isJoined = false;
  /** Whether the last item is a term that has no description yet. */
  #awaitsDescription = false;
  #isInHeader = false;
  #commentsAbove: Comment[] = [];
  /** The index of the line after the last listing that only a blank line ends. */
  #afterLiteral = -1;

  constructor(
    private readonly lines: Line[],
    private readonly page: Blocks,
    private readonly depth: number,
    private readonly kind: Block['kind'] = 'paragraph',
    private readonly skip?: Skip,
  ) {}

  read(): void {
    while (this.#at < this.lines.length) {
      const line = this.lines[this.#at]!;
      if (line.text !== '') this.#readNext(line);
      else {
        this.#isInHeader = false;
        this.#at++;
      }
    }
  }

  #readNext(line: Line): void {
    const { text } = line;
    if (this.#markers.size > 0 && text === '+') {
      this.#isJoined = true;
      this.#awaitsDescription = false;
      return void this.#at++;
    }
    const item = listItemOf(text);
    const isMetadata = isAttributeList(text) || isComment(text) || BLOCK_TITLE.test(text) || ATTRIBUTE_ENTRY.test(text);
    if (this.#markers.size > 0 && this.#endsList(text, item)) this.#markers.clear();
    if (this.#skipsFrom(line)) return;
    if (isMetadata) return this.#readMetadata(line);
    const closer = closerOf(text);
    if (text.startsWith('////') && closer) return this.#readDelimited(closer, new BlockAttributes());

    const attributes = this.#attributes ?? new BlockAttributes();
    const isDescription = this.#awaitsDescription && !this.#attributes;
    this.#attributes = undefined;
    this.#awaitsDescription = false;
    if (closer) this.#readDelimited(closer, attributes);
    else if (!this.#readHeading(line, attributes)) this.#readUndelimited(line, item, attributes, isDescription);
    this.#isJoined = false;
    for (const comment of this.#commentsAbove.splice(0))
      comment.reach = { ...this.#spanFrom(line), start: comment.end };
    if (this.#markers.size > 0) this.page.enclosures.push(['list', this.#spanFrom(line)]);
  }

  /** Skips unchanged blocks from this line on, unless something above the line affects how it is read. */
  #skipsFrom({ start }: Line): boolean {
    if (!this.skip || this.#markers.size > 0 || this.#attributes || this.#commentsAbove.length > 0) return false;
    if (this.#isInHeader || this.#isJoined || this.#awaitsDescription) return false;
    const next = this.skip(start);
    while (this.lines[this.#at]!.start < next) this.#at++;
    return next > start;
  }

  #endsList(text: string, item: ListItem | undefined): boolean {
    if (this.#isJoined) return false;
    if (closerOf(text)) return true;
    // A list under a description belongs to that description, even if the list has attributes.
    if (this.#hasTerms && isAttributeList(text) && listItemOf(this.lines[this.#at + 1]?.text ?? '')) return false;
    return this.lines[this.#at - 1]!.text === '' && !item && !this.#awaitsDescription && indentOf(text) === 0;
  }

  #readMetadata(line: Line): void {
    const { text } = line;
    this.#at++;
    if (text.startsWith('[')) (this.#attributes ??= new BlockAttributes()).add(text);
    else if (text.startsWith('/')) this.#commentsAbove.push(this.#addComment(line));
    else if (text.startsWith(':')) this.#readAttributeEntry(line);
    else {
      // A comment between a `+` and the title would take the block out of its list.
      this.#add([partOf(line, 1)], { commentAt: this.#markers.size > 0 ? undefined : line.start });
      this.page.regions.add(line, 'words-only');
    }
  }

  #readAttributeEntry(line: Line): void {
    const [, , name = '', , value = ''] = ATTRIBUTE_ENTRY.exec(line.text)!;
    const lines = [partOf(line, line.text.length - value.length)];
    while (/ [\\+]$/.test(lines.at(-1)!.text) && this.lines[this.#at]?.text) lines.push(this.lines[this.#at++]!);
    if (name === 'compat-mode') this.page.isCompatMode = true;
    if (!value || !SHOWN_ATTRIBUTE.test(name)) return;
    this.#add(lines, { kind: 'field' });
    this.page.regions.add(this.#spanFrom(line), 'words-only');
  }

  #readHeading(line: Line, { style }: BlockAttributes): boolean {
    const heading = headingOf(line.text);
    const below = this.lines[this.#at + 1]?.text ?? '';
    const mayBeUnderlined = (this.depth === 0 && this.#markers.size === 0) || /^(?:discrete|float)$/.test(style);
    const level = heading?.level ?? (mayBeUnderlined ? underlineLevelOf(below) : 0);
    // An edit that changes the length of such a line would make or unmake a heading.
    if (!heading && level > 0 && below.length > 1 && line.text.length < below.length + LONGEST_CHANGE)
      this.page.regions.add(line, 'read-only');
    if (level === 0 || (!heading && !isUnderlined(line.text, below))) return false;
    // `# comment` in a styled paragraph is a section's title only where a section can start.
    if (!mayBeUnderlined && contentOf(undefined, style) === 'code') return false;
    this.#isInHeader = level === 1 && this.page.passages.length === 0;
    if (this.#isInHeader && !heading) this.page.isCompatMode = true;
    this.#add([heading ? partOf(line, heading.start, heading.end) : line], { kind: 'heading', level });
    this.page.regions.add(line, 'words-only');
    this.#at += heading ? 1 : 2;
    return true;
  }

  #readDelimited(closer: string, attributes: BlockAttributes): void {
    const opener = this.lines[this.#at++]!;
    const inside = this.#takeUntil((text) => text === closer);
    const isClosed = this.#at < this.lines.length;
    if (isClosed) this.#at++;
    const span = this.#spanFrom(opener);
    if (!isClosed) this.page.regions.add(span, 'read-only');
    if (closer === '```') attributes.language = /[\w-]+/.exec(opener.text)?.[0] ?? '';
    if (closer[0] === '_') this.page.enclosures.push(['quote', span]);
    const content = contentOf(closer, attributes.style);
    if (content === 'table') this.#readTable(inside, closer, attributes);
    else if (content === 'prose' || content === 'unknown') this.#readInside(inside, this.kind);
    this.#note(content, span, inside, attributes);
  }

  #readUndelimited(line: Line, item: ListItem | undefined, attributes: BlockAttributes, isDescription: boolean): void {
    const content = contentOf(undefined, attributes.style);
    const isSibling = (text: string): boolean => this.#markers.has(listItemOf(text)?.marker ?? '');
    if (content === 'code' || content === 'verse') {
      const lines = this.#takeUntil((text) => text === '' || text === '+' || isSibling(text), 1);
      this.#afterLiteral = this.#at;
      return this.#note(content, this.#spanFrom(line), lines, attributes);
    }
    if (BREAK.test(line.text)) return void this.#at++;
    if (BLOCK_MACRO.test(line.text)) return this.#readMacro(line);
    if (item) return this.#readItem(line, item);
    if (this.#isInHeader) {
      // A header line names the author or the revision, unless another file includes this one.
      this.#add([this.lines[this.#at++]!], { commentAt: undefined });
      return this.page.regions.add(line, 'read-only');
    }
    if (indentOf(line.text) > 0 && !isDescription && (attributes.style === '' || content === 'unknown')) {
      const isTerm = (text: string): boolean => isSibling(text) && listItemOf(text)!.term !== undefined;
      const lines = this.#takeUntil((text) => endsParagraph(text) || isTerm(text), 1);
      this.#afterLiteral = this.#at;
      return this.#note('code', this.#spanFrom(line), lines, attributes);
    }
    const lines = this.#takeParagraph();
    if (content === 'prose' || content === 'unknown') this.#readParagraph(lines);
    this.#note(content, this.#spanFrom(line), lines, attributes);
  }

  #readParagraph(lines: Line[]): void {
    const [first, last] = [lines[0]!, lines.at(-1)!];
    const span = { start: first.start, end: last.end };
    // Do not edit a quotation's attribution, or table rows that another file includes.
    if (last.text.startsWith('-- ')) this.page.regions.add(last, 'read-only');
    if (/^\S{0,8}\|/.test(first.text)) this.page.regions.add(span, 'read-only');
    if (!first.text.startsWith('> '))
      return this.#add([partOf(first, ADMONITION.exec(first.text)?.[0].length ?? 0), ...lines.slice(1)]);
    const count = this.page.passages.length;
    this.page.enclosures.push(['quote', span]);
    this.#readInside(
      lines.map((line) => partOf(line, /^>(?: |$)/.exec(line.text)?.[0].length ?? 0)),
      this.kind,
    );
    for (const passage of this.page.passages.slice(count)) passage.commentAt = first.start;
  }

  /** Of the block macros, only an image is known to have prose in it. */
  #readMacro(line: Line): void {
    if (line.text.startsWith('image::')) this.#add([line]);
    this.#at++;
  }

  #readItem(line: Line, { marker, textAt, term }: ListItem): void {
    const commentAt = this.#markers.size === 0 ? line.start : this.#commentPlaceInList();
    this.#hasTerms = term !== undefined || (this.#hasTerms && this.#markers.size > 0);
    this.#markers.add(marker);
    const [, ...rest] = this.#takeParagraph();
    const box = /^[-*•]/.test(marker) ? /^\[([ x*])\] /.exec(line.text.slice(textAt)) : null;
    const first = partOf(line, term?.start ?? textAt + (box?.[0].length ?? 0));
    this.#add([first, ...rest], {
      commentAt,
      termEnd: term && line.start + term.end + marker.length,
      ticked: box ? box[1] !== ' ' : undefined,
    });
    if (!term) return;
    this.page.regions.add({ start: first.start, end: line.start + term.end }, 'words-only');
    this.page.regions.add({ start: line.start + term.end, end: line.start + term.end + marker.length }, 'not-prose');
    this.#awaitsDescription = textAt === line.text.length && rest.length === 0;
  }

  /**
   * Where a comment on this list item can go. After a blank line it would end the list, so it goes before the blank
   * line.
   */
  #commentPlaceInList(): number | undefined {
    let at = this.#at;
    while (this.lines[at - 1]!.text === '') at--;
    const above = this.lines[at - 1]!.text;
    return at === this.#afterLiteral || above === '+' || isAttributeList(above) ? undefined : this.lines[at]!.start;
  }

  #readTable(lines: Line[], opener: string, attributes: BlockAttributes): void {
    const { comments, passages } = this.page;
    const [firstComment, firstPassage] = [comments.length, passages.length];
    const kept = this.#withoutComments(lines);
    for (const cell of tableCells(kept, opener, attributes)) {
      const [first, ...rest] = cell.lines as [Line, ...Line[]];
      const inside = [partOf(first, indentOf(first.text)), ...rest];
      const span = { start: first.start, end: inside.findLast(({ text }) => text)?.end ?? first.start };
      this.page.regions.add(span, cell.limit);
      if (cell.isHeader) this.page.enclosures.push(['table-header', span]);
      if (cell.style === 'l' || cell.style === 'm') this.page.listings.push({ ...span, language: '', lines: [] });
      else if (cell.style === 'a') this.#readInside(inside, 'cell');
      else this.#addWhole(inside, { kind: 'cell' });
    }
    // A comment applies to every cell that starts on the line under it.
    const cells = passages.slice(firstPassage);
    for (const comment of comments.slice(firstComment)) {
      const below = kept[firstIndex(kept.length, (at) => kept[at]!.start > comment.start)];
      const last = below && cells[firstIndex(cells.length, (at) => cells[at]!.lines[0]!.start > below.end) - 1];
      if (last && last.lines[0]!.start > comment.end)
        comment.reach = { start: comment.end, end: last.lines.at(-1)!.end };
    }
  }

  #readInside(lines: Line[], kind: Block['kind']): void {
    if (this.depth < DEEPEST) return new BlockReader(lines, this.page, this.depth + 1, kind).read();
    const message = `This text is nested more than ${DEEPEST} deep, and is not read; flatten it.`;
    if (lines.length > 0) this.page.unread.push({ start: lines[0]!.start, end: lines.at(-1)!.end, message });
  }

  #note(content: Content, span: Span, lines: Line[], { style, language, named }: BlockAttributes): void {
    if (content === 'comment') this.page.comments.push(span);
    if (content === 'code' || content === 'raw')
      this.page.listings.push({
        start: span.start,
        end: span.end,
        language,
        lines: lines.map(({ start, end }) => ({ start, end })),
      });
    if (content === 'verse') this.#addWhole(lines, { commentAt: undefined });
    if (content === 'verse' || style === 'quote') this.page.enclosures.push(['quote', span]);
    // With `subs`, the author has chosen which markup counts.
    if (content === 'unknown' || named.has('subs')) this.page.regions.add(span, 'read-only');
  }

  #takeParagraph(): Line[] {
    const isInList = this.#markers.size > 0;
    const ends = (text: string): boolean =>
      endsParagraph(text) || INCLUDE.test(text) || (isInList && listItemOf(text) !== undefined);
    return this.#withoutComments(this.#takeUntil(ends, 1));
  }

  /** Takes lines up to the first that `ends` accepts. The first `least` lines are always taken. */
  #takeUntil(ends: (text: string) => boolean, least = 0): Line[] {
    const from = this.#at;
    for (this.#at += least; this.#at < this.lines.length && !ends(this.lines[this.#at]!.text);) this.#at++;
    return this.lines.slice(from, this.#at);
  }

  #withoutComments(lines: Line[]): Line[] {
    for (const line of lines) if (isComment(line.text)) this.#addComment(line);
    return lines.filter(({ text }) => !isComment(text));
  }

  #addComment({ start, end }: Line): Comment {
    const comment = { start, end };
    this.page.comments.push(comment);
    return comment;
  }

  #add(lines: Line[], more?: Partial<Passage>): void {
    this.page.passages.push({ lines, kind: this.kind, level: 0, commentAt: lines[0]!.start, ...more });
  }

  /** Adds the lines as one passage, since markup reaches across blank lines in a cell or a verse. */
  #addWhole(lines: Line[], more: Partial<Passage>): void {
    const written = lines.filter(({ text }) => text !== '' && !INCLUDE.test(text));
    if (written.length > 0) this.#add(written, more);
  }

  /** The span from this line to the end of the last line that was taken. */
  #spanFrom({ start }: Line): Span {
    return { start, end: this.lines[this.#at - 1]!.end };
  }
}

function endsParagraph(text: string): boolean {
  return text === '' || text === '+' || closerOf(text) !== undefined || isAttributeList(text);
}
