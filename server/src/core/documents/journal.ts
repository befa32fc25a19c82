/**
 * A format's reader walks a page from top to bottom, and adds what it finds to lists. A journal notes how long those
 * lists were between any two blocks. After an edit, the reader then walks only the blocks near the edit, and the journal
 * fills in the others from the version before. What pairs up across blocks is worked out from the lists afterwards.
 */
import { Change } from '../text/change';
import { lineAround } from '../text/lines';
import { firstIndex, type Span } from '../text/span';
import { movedSpan } from './moves';
import type { Enclosure } from './structure';

/**
 * Returns an item moved `by` characters further on. It must copy any item that the reader changes later. An item
 * outlives its version of the text, so a string in it must be `detached`.
 */
type Move<T> = (item: T, by: number) => T;

/** A place between two blocks. */
interface Mark {
  offset: number;
  /** Undefined if the block that starts here must always be read. */
  state: string | undefined;
  shape: unknown;
  lengths: number[];
}

/** What a finished journal leaves for the next version of the text. */
export interface Entries {
  text: string;
  marks: Mark[];
  lists: unknown[][];
}

/** How many characters a reader may look beyond the lines next to a block, in either direction. */
const REACH = 250;

export class Journal {
  readonly #lists: unknown[][] = [];
  readonly #moves: Move<unknown>[] = [];
  readonly #marks: Mark[] = [];
  /** The part of the text that is too near the edit to be reused. */
  readonly #touched: Span = { start: 0, end: Infinity };
  readonly #growth: number = 0;

  /** Nothing is recorded unless `isEdited`, since other texts are read only once. */
  constructor(
    private readonly text = '',
    readonly isEdited = false,
    private earlier?: Entries,
  ) {
    if (!earlier) return;
    const { head, end, growth } = new Change(earlier.text, text);
    const lineAbove = text.lastIndexOf('\n', lineAround(text, head).start - 2);
    this.#touched = { start: lineAbove - REACH, end: lineAround(text, end).end + REACH };
    this.#growth = growth;
  }

  /**
   * Makes a list. A reader must ask for the same lists in the same order each time, and only add to them until
   * `finish`.
   */
  list<T>(move: Move<T>): T[] {
    const items: T[] = [];
    this.#lists.push(items);
    this.#moves.push(move as Move<unknown>);
    return items;
  }

  spans(): Span[] {
    return this.list(movedSpan);
  }

  enclosures(): Record<Enclosure, Span[]> {
    return {
      quote: this.spans(),
      list: this.spans(),
      emphasis: this.spans(),
      strong: this.spans(),
      'table-header': this.spans(),
    };
  }

  /**
   * Records that a block starts here. If the earlier version had the same block, it copies that block's items and
   * returns where the next block starts. `state` is all that the reader carries from block to block, and a block that
   * changes it is always read. `shape` is the parser's result for this block, if that may depend on text far away.
   */
  fillIn(offset: number, state = '', shape?: unknown): number | undefined {
    if (!this.isEdited || this.#marks.at(-1)?.offset === offset) return undefined;
    this.#marks.push({ offset, state, shape, lengths: this.#lists.map(lengthOf) });
    if (!this.earlier) return undefined;
    const { marks, lists } = this.earlier;
    const isBelow = offset >= this.#touched.end;
    const by = isBelow ? this.#growth : 0;
    const at = firstIndex(marks.length, (index) => marks[index]!.offset + by >= offset);
    const from = marks[at];
    const to = marks[at + 1];
    if (!from || !to || from.offset + by !== offset || (!isBelow && to.offset > this.#touched.start)) return undefined;
    if (from.state !== state || to.state !== state || from.shape !== shape) return undefined;
    for (let list = 0; list < lists.length; list++)
      for (let item = from.lengths[list]!; item < to.lengths[list]!; item++)
        this.#lists[list]!.push(this.#moves[list]!(lists[list]![item], by));
    return to.offset + by;
  }

  /**
   * Fills in as many blocks as it can, and returns where reading must go on. It is for a reader that cannot tell where
   * a block ends without reading it.
   */
  fillInAll(offset: number, state: string): number {
    for (let next: number | undefined = offset; next !== undefined; next = this.fillIn(offset, state)) offset = next;
    return offset;
  }

  /** Records that the current block depends on distant text, and so must always be read. */
  leaveOutBlock(): void {
    if (this.#marks.length > 0) this.#marks.at(-1)!.state = undefined;
  }

  /** Ends the walk. The reader may then change the lists. */
  finish(): Entries | undefined {
    this.earlier = undefined;
    if (!this.isEdited) return undefined;
    return { text: this.text, marks: this.#marks, lists: this.#lists.map((items) => items.slice()) };
  }
}

function lengthOf(items: unknown[]): number {
  return items.length;
}
