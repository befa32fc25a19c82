import type { Span } from './span';

/** How one version of a text became the next: all but one stretch is as it was. */
export class Change {
  /** How many characters at the start are the same in both, and how many of the rest at the end. */
  readonly head: number;
  readonly tail: number;
  /** How far the tail has moved. */
  readonly growth: number;
  /** Where the tail starts in the later version. */
  readonly end: number;

  constructor(before: string, after: string) {
    const shorter = Math.min(before.length, after.length);
    this.head = sharedLength(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
    const fromEnd = (text: string, from: number, to: number): string =>
      text.slice(text.length - to, text.length - from);
    this.tail = sharedLength(shorter - this.head, (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to));
    this.growth = after.length - before.length;
    this.end = after.length - this.tail;
  }

  /** How far a span of the later version has moved. Undefined if it has changed, or anything within `reach` of it. */
  shiftOf({ start, end }: Span, reach: number): number | undefined {
    return end + reach <= this.head ? 0 : start - reach >= this.end ? this.growth : undefined;
  }
}

/** Comparing slices is many times as quick as a loop over characters. Each step halves what is still in doubt. */
function sharedLength(longest: number, isShared: (from: number, to: number) => boolean): number {
  let shared = 0;
  while (shared < longest) {
    const middle = Math.ceil((shared + longest) / 2);
    if (isShared(shared, middle)) shared = middle;
    else longest = middle - 1;
  }
  return shared;
}
