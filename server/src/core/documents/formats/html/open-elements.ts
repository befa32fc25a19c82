/**
 * The elements around a place in a page. Where tags are missing or cross, a browser may keep an element open for longer
 * than it seems, so an element's limits on edits last until its own end tag.
 */
import { wordSet } from '../../../text/fold';
import type { Treatment } from '../markdown/regions';
import { INLINE, stricter } from './elements';
import type { Tag } from './tokens';

export interface Element {
  tag: Tag;
  /** The treatment that the element itself calls for. */
  own: Treatment | undefined;
  /** The stricter of `own` and the treatment of the elements around it. */
  treatment: Treatment | undefined;
  /** The level of the heading that it is, or is inside. */
  level: number;
  /** The nearest element that is not inline, which may be itself. */
  container: Tag | undefined;
  /** Whether it is in a table but outside any cell. A browser moves such text out of the table. */
  isBetweenCells: boolean;
}

/** By the name of a start tag, the open elements that it ends. */
const ENDED_BY = new Map(
  Object.entries({
    body: 'head',
    dd: 'p dd dt',
    dt: 'p dd dt',
    li: 'p li',
    optgroup: 'option optgroup',
    option: 'option',
    tbody: 'p td th tr thead tbody caption colgroup',
    td: 'p td th',
    tfoot: 'p td th tr thead tbody',
    th: 'p td th',
    tr: 'p td th tr caption colgroup',
  }).map(([name, ended]) => [name, wordSet(ended)]),
);
const ENDS_PARAGRAPH = wordSet(`
  address article aside blockquote details div dl fieldset figure footer form h header hr main nav ol p pre section ul
`);
/** The other elements, besides those that end a paragraph, whose end tag closes all that is open in them. */
const WITH_PARTS = wordSet('caption dd dt li select table');
const TABLE_PARTS = wordSet('tbody td tfoot th thead tr');
const CELLS = wordSet('caption td th');
const OPTIONAL_END = wordSet('body caption colgroup dd dt head html li optgroup option p tbody td tfoot th thead tr');
const DEEPEST_DESCRIBED = 100;

export class OpenElements {
  readonly #stack: Element[] = [];
  readonly #counts = new Map<string, number>();
  /** How many elements of each name were closed without their end tag, and still limit the edits that follow. */
  readonly #lost = new Map<string, number>();
  /** The names in `#lost` that allow no edit at all. */
  readonly #lostListings = new Set<string>();

  /** `onEnd` is given each element, and where its content and its end tag end. */
  constructor(private readonly onEnd: (element: Element, contentEnd: number, end: number) => void) {}

  get current(): Element | undefined {
    return this.#stack.at(-1);
  }

  get treatment(): Treatment | undefined {
    const lingering = this.#lostListings.size > 0 ? 'read-only' : this.#lost.size > 0 ? 'words-only' : undefined;
    return stricter(this.current?.treatment, lingering);
  }

  /**
   * A key for all that decides how the next tags are read. Undefined where a key cannot describe that: inside a link,
   * after a lost end tag, or in very deep nesting.
   */
  get state(): string | undefined {
    if (this.#lost.size > 0 || this.#counts.has('a') || this.#stack.length > DEEPEST_DESCRIBED) return undefined;
    return this.#stack.map(({ tag, own, level }) => `${tag.name} ${own} ${level}`).join(' ');
  }

  /** Closes the elements that cannot contain this start tag. */
  makeWayFor({ name, start }: Tag): void {
    // Outside a table, a browser ignores the tags of rows and cells.
    if (TABLE_PARTS.has(name) && !this.#counts.has('table')) return;
    if (name === 'a' && this.#counts.has('a')) this.close('a', start, start);
    const ended = ENDED_BY.get(name);
    for (let open = this.current; open; open = this.current) {
      if (!(ended ? ended.has(open.tag.name) : open.tag.name === 'p' && ENDS_PARAGRAPH.has(keyOf(name)))) break;
      this.#pop(start, start);
    }
  }

  open(tag: Tag, own: Treatment | undefined, level: number): void {
    const parent = this.current;
    const container = INLINE.has(tag.name) ? parent?.container : tag;
    this.#stack.push({
      tag,
      own,
      treatment: stricter(parent?.treatment, own),
      level: level || (parent?.level ?? 0),
      container,
      isBetweenCells: tag.name === 'table' || (!!parent?.isBetweenCells && !CELLS.has(tag.name)),
    });
    count(this.#counts, keyOf(tag.name), 1);
  }

  close(name: string, start: number, end: number): void {
    const key = keyOf(name);
    // What follows these end tags is still a part of the body.
    if (name === 'body' || name === 'html') return;
    if (!this.#counts.has(key)) {
      if (this.#lost.has(key) && count(this.#lost, key, -1) === 0) this.#lostListings.delete(key);
      return;
    }
    const endsBlocks = ENDS_PARAGRAPH.has(key) || WITH_PARTS.has(key) || TABLE_PARTS.has(key);
    // A browser ignores an inline end tag inside a block, and any end tag behind a barrier.
    let isIgnored = false;
    while (keyOf(this.current!.tag.name) !== key) {
      const inner = this.#pop(start, start);
      isIgnored ||= endsBlocks ? isBarrier(inner.tag.name, key) : !INLINE.has(inner.tag.name);
      if (!endsBlocks || !OPTIONAL_END.has(inner.tag.name)) this.#lose(inner);
    }
    const element = this.#pop(start, end);
    if (isIgnored) this.#lose(element);
  }

  #lose({ tag, own }: Element): void {
    if (own || tag.name === 'table') count(this.#lost, keyOf(tag.name), 1);
    if (own === 'read-only' || own === 'not-prose') this.#lostListings.add(keyOf(tag.name));
  }

  closeAll(end: number): void {
    while (this.current) this.#pop(end, end);
  }

  #pop(contentEnd: number, end: number): Element {
    const element = this.#stack.pop()!;
    count(this.#counts, keyOf(element.tag.name), -1);
    this.onEnd(element, contentEnd, end);
    return element;
  }
}

function isBarrier(name: string, ended: string): boolean {
  return (
    name === 'table' || (ended === 'li' && (name === 'ul' || name === 'ol')) || (ended === 'p' && name === 'button')
  );
}

/** All headings share one key, since the end tag of any heading ends any other. */
function keyOf(name: string): string {
  return name.length === 2 && /h\d/.test(name) ? 'h' : name;
}

function count(counts: Map<string, number>, key: string, change: number): number {
  const total = (counts.get(key) ?? 0) + change;
  if (total > 0) counts.set(key, total);
  else counts.delete(key);
  return total;
}
