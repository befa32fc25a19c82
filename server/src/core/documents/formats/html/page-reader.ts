/** Walks a page's tokens, and collects its blocks, its links and the parts that are not ordinary prose. */
import { isWordAt } from '../../../text/characters';
import { overlapping, type Span } from '../../../text/span';
import type { Journal } from '../../journal';
import { movedBlock, movedLink } from '../../moves';
import type { Block, Enclosure, Link } from '../../structure';
import { Regions, type Treatment } from '../markdown/regions';
import {
  ENCLOSURES,
  headingLevelOf,
  INLINE,
  isCustom,
  languageOf,
  limitOfAttribute,
  stricter,
  treatmentOfContent,
  treatmentOfWording,
  VOID,
} from './elements';
import { OpenElements, type Element } from './open-elements';
import { wordAround } from './running-text';
import type { TemplateTag } from './template-tags';
import { attributeOf, valueOf, type Tag, type TokenHandler } from './tokens';

/** A script or a style sheet. */
export interface Program extends Span {
  tag: Tag;
}

/** Matches the names that a team chose, since HTML's own have only letters and digits. */
const OWN_NAME = /[^a-z\d]/;
const STANDARD_ATTRIBUTE = /^(?:aria-|http-equiv$|accept-charset$|xml)/;
/** The attributes that show the page to be a framework's template. */
const DIRECTIVE = /^(?:[*[(#@:]|(?:ng|v)-|(?:th|tal|layout):)/;

export class PageReader implements TokenHandler {
  readonly regions: Regions;
  readonly blocks: Block[];
  readonly links: Link[];
  readonly images: Span[];
  readonly comments: Span[];
  readonly listings: Span[];
  readonly programs: Program[] = [];
  /** The names of components, and of the attributes that are not HTML's own. */
  readonly names: Span[];
  /** The source of the text that a reader sees. */
  readonly texts: Span[];
  /** The `texts` that are outside every element. */
  readonly bareTexts: Span[];
  readonly enclosures: Record<Enclosure, Span[]>;
  isWholePage = false;
  hasBase = false;
  hasDirectives = false;

  readonly #open = new OpenElements((element, contentEnd, end) => this.#ended(element, contentEnd, end));
  /** For each kind, the outermost element that is open. */
  readonly #enclosing = new Map<Enclosure | 'listing', Tag>();
  #language = '';
  #block: Block | undefined;
  #hasWords = false;
  #cells: Block[] = [];
  /** Where the last text ended, if only tags that leave no gap have come since. */
  #textEnd = -1;

  /** In `source`, the templates' tags are overwritten with letters. */
  constructor(
    private readonly source: string,
    private readonly templateTags: readonly TemplateTag[],
    private readonly isXml: boolean,
    private readonly journal: Journal,
  ) {
    this.regions = new Regions(journal);
    this.blocks = journal.list(movedBlock);
    this.links = journal.list(movedLink);
    this.images = journal.spans();
    this.comments = journal.spans();
    this.listings = journal.spans();
    this.names = journal.spans();
    this.texts = journal.spans();
    this.bareTexts = journal.spans();
    this.enclosures = journal.enclosures();
  }

  open(tag: Tag): number | undefined {
    const around = this.#open.treatment;
    const isInline =
      INLINE.has(tag.name) || (around === 'not-prose' && this.#block !== undefined && this.#isInInlineCode());
    if (!isInline) {
      this.#endBlock();
      const next = this.#pastKnownBlocks(tag.start);
      if (next > tag.start) return next;
    }
    this.#readStartTag(tag, isInline);
    return undefined;
  }

  /**
   * Skips the unchanged blocks from `offset` on, and returns where to go on. A list, a listing or a row is recorded
   * only at its end, so the journal takes it as one block.
   */
  #pastKnownBlocks(offset: number): number {
    const isBetweenBlocks = this.journal.isEdited && this.#enclosing.size === 0 && this.#cells.length === 0;
    const elements = isBetweenBlocks ? this.#open.state : undefined;
    if (elements === undefined) return offset;
    const state = [this.isWholePage, this.hasBase, this.hasDirectives, this.#language, elements].join('\n');
    return this.journal.fillInAll(offset, state);
  }

  #readStartTag(tag: Tag, isInline: boolean): void {
    const { source } = this;
    const { name } = tag;
    if (name === 'br' || name === 'img' || name === 'input') this.#textEnd = -1;
    this.#open.makeWayFor(tag);
    if (name === 'html' || name === 'body') this.#language ||= languageOf(tag, source);
    if (name === 'html' || name === 'head' || name === 'body') this.isWholePage = true;
    if (name === 'base' && attributeOf(tag, 'href')) this.hasBase = true;

    const isComputed = this.#holdsTemplate({ start: tag.start, end: tag.start + name.length + 1 });
    const wording = isComputed ? 'read-only' : treatmentOfWording(tag, source, this.#language);
    const labels = this.#readAttributes(tag, stricter(this.#open.treatment, wording));
    if (isInline) this.#addMarkup(tag, labels);
    else for (const label of labels) this.blocks.push({ ...label, kind: 'field', level: 0, runs: [] });
    if (name === 'input' && this.#block && !this.#hasWords && valueOf(tag, 'type', source) === 'checkbox')
      this.#block.ticked = attributeOf(tag, 'checked') !== undefined;

    const isForeign = name === 'svg' || name === 'math' || this.#enclosing.get('listing')?.name === 'svg';
    if (VOID.has(name) || (tag.hasSlash && (this.isXml || isForeign || isCustom(name)))) return;
    const level = headingLevelOf(tag, source);
    const content = treatmentOfContent(tag, source) ?? (level > 0 ? 'words-only' : undefined);
    this.#open.open(tag, stricter(content, wording), level);
    const kind = content === 'not-prose' ? 'listing' : ENCLOSURES.get(name);
    if (kind && !this.#enclosing.has(kind)) this.#enclosing.set(kind, tag);
  }

  close(name: string, tag: Span): void {
    if (INLINE.has(name) || (this.#block && this.#isInInlineCode())) this.#addMarkup(tag, []);
    else this.#endBlock();
    this.#open.close(name, tag.start, tag.end);
  }

  text(span: Span): void {
    const { source } = this;
    const element = this.#open.current;
    if (element?.tag.name === 'script' || element?.tag.name === 'style') {
      if (this.#block) this.regions.add(span, 'not-prose');
      this.journal.leaveOutBlock();
      return void this.programs.push({ ...span, tag: element.tag });
    }
    const written = source.slice(span.start, span.end);
    const words = { start: span.end - written.trimStart().length, end: span.start + written.trimEnd().length };
    const joinedAt = this.#textEnd;
    this.#textEnd = span.end;
    if (words.start >= words.end) return;
    let treatment = this.#open.treatment;
    // A component may take its text for a key or a name.
    if (element && isCustom(element.tag.name)) treatment = stricter(treatment, 'read-only');
    if (element?.isBetweenCells) treatment = stricter(treatment, 'words-only');
    if (treatment === 'not-prose' && !this.#block) return;
    this.#extendBlock(words);
    this.regions.add(span, treatment);
    if (treatment === 'not-prose') return;
    this.#hasWords = true;
    this.texts.push(words);
    if (!element) this.bareTexts.push(words);
    if (joinedAt >= 0) this.#keepWhole(joinedAt, span.start);
  }

  comment(span: Span): void {
    const written = this.source.slice(span.start, span.end);
    const isComment = written.startsWith('<!--');
    if (isComment) this.comments.push(span);
    if (/^<!doctype/i.test(written)) this.isWholePage = true;
    // An ignore comment applies to the block that it is in, so it stays in that block. Any other comment is a block of
    // its own.
    if (isComment && written.includes('terraphim-ignore') && this.#hasWords) this.#addMarkup(span, []);
    else {
      const textEnd = this.#textEnd;
      this.#endBlock();
      this.#textEnd = textEnd;
    }
  }

  finish(): void {
    this.#endBlock();
    this.#open.closeAll(this.source.length);
  }

  /** Returns the values that a reader sees. */
  #readAttributes(tag: Tag, around: Treatment | undefined): Span[] {
    const labels: Span[] = [];
    if (isCustom(tag.name)) this.names.push({ start: tag.start + 1, end: tag.start + 1 + tag.name.length });
    for (const attribute of tag.attributes) {
      const { name, value, start, end } = attribute;
      if (OWN_NAME.test(name) && !STANDARD_ATTRIBUTE.test(name)) this.names.push({ start, end });
      if (DIRECTIVE.test(name)) this.hasDirectives = true;
      if (!value) continue;
      if (name === 'src' && tag.name === 'img' && !this.#holdsTemplate(value)) this.images.push(value);
      const limit = around !== 'not-prose' && limitOfAttribute(attribute, tag, this.source);
      if (!limit) continue;
      labels.push(value);
      this.texts.push(value);
      this.regions.add(value, 'label');
      this.regions.add(value, stricter(around, limit));
    }
    return labels;
  }

  /** Whether we are in a drawing or a formula within a sentence. Its own elements do not end the sentence. */
  #isInInlineCode(): boolean {
    return INLINE.has(this.#enclosing.get('listing')?.name ?? '');
  }

  #addMarkup(tag: Span, labels: Span[]): void {
    this.#extendBlock(tag);
    if (labels.length === 0) return this.regions.add(tag, 'not-prose');
    this.regions.addMarkup(tag, labels);
  }

  #extendBlock({ start, end }: Span): void {
    if (this.#block) return void (this.#block.end = end);
    const { level = 0, container } = this.#open.current ?? {};
    const name = container?.name;
    const isTitle = name === 'title';
    const kind = isTitle ? 'field' : level > 0 ? 'heading' : name === 'td' || name === 'th' ? 'cell' : 'paragraph';
    this.#block = { start, end, kind, level: isTitle ? 1 : level, ticked: undefined, rowEnd: undefined, runs: [] };
  }

  #endBlock(): void {
    if (this.#block) this.blocks.push(this.#block);
    if (this.#block?.kind === 'cell') this.#cells.push(this.#block);
    this.#block = undefined;
    this.#hasWords = false;
    this.#textEnd = -1;
  }

  /**
   * Forbids edits to a word that a tag splits. In `<b>lorry</b>load` each half looks like a word, and neither is one.
   */
  #keepWhole(before: number, after: number): void {
    const { source } = this;
    if (!isWordAt(source, before - 1) || !isWordAt(source, after)) return;
    const { start, end } = wordAround({ start: before, end: after }, source);
    this.regions.add({ start, end: before }, 'read-only');
    this.regions.add({ start: after, end }, 'read-only');
  }

  #ended({ tag }: Element, contentEnd: number, end: number): void {
    for (const kind of this.#enclosing.keys()) {
      if (this.#enclosing.get(kind) !== tag) continue;
      this.#enclosing.delete(kind);
      const content = { start: tag.end, end: contentEnd };
      if (kind !== 'listing') this.enclosures[kind].push(content);
      else if (tag.name !== 'script' && tag.name !== 'style') this.listings.push(content);
    }
    if (tag.name === 'tr') for (const cell of this.#cells.splice(0)) cell.rowEnd = contentEnd;
    const target = tag.name === 'a' ? attributeOf(tag, 'href')?.value : undefined;
    if (target && !this.#holdsTemplate(target))
      this.links.push({ start: tag.start, end, form: 'html', label: { start: tag.end, end: contentEnd }, target });
  }

  #holdsTemplate(span: Span): boolean {
    return overlapping(this.templateTags, span).length > 0;
  }
}
