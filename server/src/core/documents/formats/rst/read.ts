/** Walks the tree of elements to find the prose. */
import { detached } from '../../../text/detached';
import { TOO_DEEP } from '../../../text/nesting';
import { firstIndex, overlapping, overlaps, shifted, type Span } from '../../../text/span';
import { isGenerated } from '../../generated';
import { Journal } from '../../journal';
import { movedComment, movedLink, movedOffset } from '../../moves';
import type { Block, Comment, EditLimit, Enclosure, Link, Run, Structure, Unread } from '../../structure';
import { opensLiteral, readElements } from './blocks';
import type { Element } from './element';
import { emptyLayout, titleOf, type Layout, type State } from './layout';
import { linesOf } from './lines';
import { fieldMarkerOf } from './markers';
import { noInlines, readPassage, readScatteredPassage, stricter, type Inlines } from './passage';
import { TitleStyles } from './titles';

/** What an element inherits from those around it. */
interface Setting {
  limit?: EditLimit;
  commentAt?: number;
  isInCell?: boolean;
  isDelicate?: boolean;
  /** Whether it is at the top level of the page. */
  isOutermost?: boolean;
}

const ENCLOSURES: Partial<Record<Element['kind'], Enclosure>> = {
  list: 'list',
  quote: 'quote',
  header: 'table-header',
};
const BLOCK_KINDS: Partial<Record<Element['kind'], Block['kind']>> = {
  paragraph: 'paragraph',
  term: 'paragraph',
  caption: 'paragraph',
  title: 'heading',
  field: 'field',
  'csv-cell': 'cell',
};

export function rstStructure(text: string, previous?: Structure): Partial<Structure> {
  const earlier = previous?.parserState as State | undefined;
  return new PageReader(text, new Journal(text, earlier !== undefined, earlier?.entries)).read();
}

class PageReader {
  readonly #blocks: Block[];
  readonly #inlines: Inlines;
  readonly #comments: Comment[];
  readonly #margins: Span[];
  readonly #fieldNames: Span[];
  readonly #unread: Unread[];
  readonly #definitions: { name: string; link: Link }[];
  readonly #enclosures: Record<Enclosure, Span[]>;
  readonly #layout: Layout;
  readonly #styles = new TitleStyles();

  constructor(
    private readonly text: string,
    private readonly journal: Journal,
  ) {
    this.#blocks = journal.list(movedWithRuns);
    this.#inlines = noInlines(journal);
    this.#comments = journal.list(movedComment);
    this.#margins = journal.spans();
    this.#fieldNames = journal.spans();
    this.#unread = journal.list(shifted<Unread>);
    this.#definitions = journal.list(({ name, link }, by) => ({ name, link: movedLink(link, by) }));
    this.#enclosures = journal.enclosures();
    this.#layout = emptyLayout(journal);
  }

  read(): Partial<Structure> {
    const { text } = this;
    const elements = readElements(linesOf(text));
    // Fields that open a page are settings, such as `:orphan:`.
    const opening = elements.find(({ kind }) => kind !== 'comment');
    if (opening?.name === 'fields') opening.limit = 'read-only';
    const isByProgram = elements
      .slice(0, 5)
      .some(({ kind, start, end }) => kind === 'comment' && isGenerated(text.slice(start, end)));
    this.#readBody(elements, { limit: isByProgram ? 'read-only' : undefined, isOutermost: true }, true);
    const parserState: State = { layout: this.#layout, entries: this.journal.finish() };

    const blocks = inOrder(this.#blocks);
    const { links, possibleLinks, references, names, codeSpans, emphasis, strong } = this.#inlines;
    this.#keepNamesInUse(references, names);
    const layout = this.#layout;
    const lines = inOrder(layout.delicate);
    layout.delicate = lines.concat(names.filter((name) => overlapping(lines, name).length === 0));
    for (const spans of Object.values(layout) as Span[][]) inOrder(spans);
    const definitions = new Map(this.#definitions.map(({ name, link }) => [name, link]));
    const resolved = references.flatMap((link) => {
      const { target, targetKind } = definitions.get(this.#nameAt(link.target)) ?? {};
      return target ? [{ ...link, target, targetKind }] : [];
    });
    return {
      blocks,
      links: inOrder([...links, ...resolved, ...definitions.values()]),
      possibleLinks: inOrder(possibleLinks),
      codeSpans: inOrder(codeSpans),
      codeBlocks: layout.listings.map(({ start, end }) => ({ start, end })),
      comments: inOrder(this.#comments),
      margins: inOrder(this.#margins),
      fieldNames: inOrder(this.#fieldNames),
      unread: this.#unread,
      enclosures: { ...this.#enclosures, emphasis: inOrder(emphasis), strong: inOrder(strong) },
      parserState,
    };
  }

  /**
   * Reads the children of one element. `takesFirstComment` is false where a comment at the start would change the
   * parent's meaning, as in an item, a figure or a set of tabs.
   */
  #readBody(elements: Element[], setting: Setting, takesFirstComment: boolean): void {
    const { limit, isInCell, isDelicate } = setting;
    let lead: Element[] = [];
    for (const [index, element] of elements.entries()) {
      lead.push(element);
      if (isInvisible(element) && index < elements.length - 1) continue;
      // A comment goes above the labels too, as they belong to what comes right after them.
      const isFirst = lead.length === index + 1;
      const follows = elements[index - lead.length];
      const takesComment = takesFirstComment || (!isFirst && element.kind === 'paragraph' && follows?.kind !== 'field');
      const commentAt = takesComment && !isInCell ? lead[0]!.start : setting.commentAt;
      for (const one of setting.isOutermost && this.#fillIn(lead, limit) ? [] : lead) {
        if (one.kind === 'comment')
          this.#comments.push({ start: one.start, end: one.end, reach: { start: element.start, end: element.end } });
        else this.#read(one, { limit: stricter(limit, one.limit), commentAt, isInCell, isDelicate });
      }
      lead = [];
    }
  }

  /**
   * Copies these elements from the journal if it knows them, and returns whether it did. They are one visible element
   * and the labels and comments above it.
   */
  #fillIn(elements: Element[], limit: EditLimit | undefined): boolean {
    if (!this.journal.isEdited) return false;
    const { start } = elements[0]!;
    const last = elements.at(-1)!;
    const state = `${limit} ${this.#inlines.defaultRole} ${this.#styles.inOrder.join(' ')}`;
    return this.journal.fillIn(start, state, `${last.kind} ${last.limit} ${last.end - start}`) !== undefined;
  }

  #read(element: Element, setting: Setting): void {
    const { kind, start, end, lines, children, name } = element;
    if (BLOCK_KINDS[kind]) return this.#readText(element, setting);
    this.#noteEnclosure(element, setting);
    if (kind === 'group' && name === 'fields') for (const field of children) this.#noteFieldName(field);
    if (kind === 'code')
      this.#layout.listings.push(
        ...(setting.isInCell
          ? lines.map((line) => ({ start: line.start, end: line.end, name: '' }))
          : [{ start, end, name }]),
      );
    else if (kind === 'directive' && name === 'default-role') this.#inlines.defaultRole = lines[0]!.text.toLowerCase();
    else if (kind === 'unread') this.#unread.push({ start, end, message: `This text ${TOO_DEEP}.` });
    else if (kind === 'target' && name && lines.length === 1) {
      const [label, target] = [
        { start, end: start },
        { start: lines[0]!.start, end },
      ];
      const link: Link = { start, end, form: 'definition', targetKind: 'hyperlink', label, target };
      this.#definitions.push({ name: detached(nameOf(name)), link });
    } else if (kind === 'cell' && !setting.isInCell)
      for (const line of element.cellLines!) this.#layout.cellLines.push(line);
    const inner: Setting = {
      commentAt: setting.commentAt,
      isInCell: setting.isInCell || kind === 'cell',
      isDelicate: setting.isDelicate || kind === 'substitution',
      // A nested table is read-only, since an edit would have to keep the widths of both.
      limit: kind === 'table' && setting.isInCell ? 'read-only' : setting.limit,
    };
    // An indented block right under a comment would be part of it, so the comment goes inside.
    if (kind === 'quote' && !setting.isInCell) inner.commentAt = undefined;
    this.#readBody(children, inner, kind === 'quote');
  }

  #noteEnclosure({ kind, start, end }: Element, { isInCell }: Setting): void {
    const enclosure = ENCLOSURES[kind];
    if (!enclosure || isInCell) return;
    const spans = this.#enclosures[enclosure];
    if (start >= (spans.at(-1)?.end ?? 0)) spans.push({ start, end });
  }

  #noteFieldName({ start, end }: Span): void {
    const marker = fieldMarkerOf(this.text.slice(start, end).split(/\r?\n/, 1)[0]!);
    if (marker) this.#fieldNames.push({ start: start + 1, end: start + marker.length });
  }

  #readText(element: Element, { limit, commentAt, isInCell, isDelicate }: Setting): void {
    const { kind, lines } = element;
    const whole = { start: lines[0]!.start, end: lines.at(-1)!.end };
    if (kind === 'title') limit = stricter(limit, isInCell ? 'read-only' : 'words-only');
    const isScattered = isInCell && lines.length > 1;
    const all = isScattered
      ? readScatteredPassage(lines, limit, this.#inlines)
      : readPassage(this.text, whole, limit, this.#inlines);
    const level = kind === 'title' && !isInCell ? this.#styles.levelOf(element) : 0;
    for (const { start, end } of isScattered ? lines : [whole]) {
      const runs = isScattered ? overlapping(all, { start, end }) : all;
      this.#blocks.push({ start, end, kind: isInCell ? 'cell' : BLOCK_KINDS[kind]!, level, runs, commentAt });
      if (isScattered || isDelicate || kind === 'term') this.#layout.delicate.push({ start, end });
    }
    // The second colon that opens a literal block is not shown.
    if (kind === 'paragraph' && opensLiteral(lines)) this.#margins.push({ start: whole.end - 1, end: whole.end });
    const { start, end, name } = element;
    if (level > 0) this.#layout.titles.push(titleOf(element));
    else if (kind === 'csv-cell') this.#layout.csvCells.push({ start, end, name });
  }

  /** A title or a label that the page refers to by its words must keep them. */
  #keepNamesInUse(references: Link[], names: Span[]): void {
    const used = new Set(references.map(({ target }) => this.#nameAt(target)));
    if (used.size === 0) return;
    const titles = this.#layout.titles.map(({ line }) => line);
    for (const name of [...titles, ...names].filter((span) => used.has(this.#nameAt(span)))) this.#makeReadOnly(name);
  }

  /** The blocks are replaced and not changed, since the journal keeps them as they were read. */
  #makeReadOnly(span: Span): void {
    const blocks = this.#blocks;
    const first = firstIndex(blocks.length, (index) => blocks[index]!.end > span.start);
    for (const [index, block] of overlapping(blocks, span).entries()) {
      const runs = block.runs.map((run): Run => (overlaps(run, span) ? { ...run, limit: 'read-only' } : run));
      blocks[first + index] = { ...block, runs };
    }
  }

  #nameAt({ start, end }: Span): string {
    return nameOf(this.text.slice(start, end));
  }
}

function movedWithRuns({ start, end, kind, level, runs, commentAt }: Block, by: number): Block {
  const moved = ({ start, end, limit, isLabel }: Run): Run => ({ start: start + by, end: end + by, limit, isLabel });
  return {
    start: start + by,
    end: end + by,
    kind,
    level,
    runs: by === 0 ? runs : runs.map(moved),
    commentAt: movedOffset(commentAt, by),
  };
}

/** Names match in any case, and without their markup. */
function nameOf(written: string): string {
  return written
    .replace(/[\\*`]/g, '')
    .replace(/\s+/g, ' ')
    .toLowerCase();
}

function isInvisible({ kind, name }: Element): boolean {
  return kind === 'comment' || kind === 'target' || (kind === 'directive' && name === 'index');
}

function inOrder<T extends Span>(spans: T[]): T[] {
  return spans.sort((a, b) => a.start - b.start);
}
