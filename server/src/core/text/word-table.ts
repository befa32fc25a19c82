import { detached } from './detached';
import type { Span } from './span';

/** The numbers in each slot: a word's two hashes, the index of its value counted from 1, and one of padding. */
const SLOT = 4;
const FIRST_SLOTS = 1024;

/**
 * Finds the words of a text, and computes a value once for each spelling. For the millions of words of a whole project,
 * a `Map` and a pattern are too slow. So this creates no string for a word that it has seen, and identifies words by a
 * 64-bit hash.
 */
export class WordTable<T> {
  readonly #values: T[] = [];
  readonly #parts = new Uint8Array(128);
  #slots = new Int32Array(SLOT * FIRST_SLOTS);

  /**
   * `pattern` is a global pattern for a word. It is skipped for a run of ASCII letters between white space or the marks
   * in `parting`, so no word may contain those marks. `learn` gets a copy of the word, since a slice would keep its
   * whole document alive.
   */
  constructor(
    private readonly pattern: RegExp,
    parting: string,
    private readonly learn: (word: string) => T,
  ) {
    for (const mark of ` \t\r\n${parting}`) this.#parts[mark.charCodeAt(0)] = 1;
  }

  forEachIn(text: string, span: Span, visit: (value: T, start: number, end: number) => void): void {
    // Callers pass spans of many object shapes, which makes reading their fields slow, so they are read once.
    const { start: from, end: to } = span;
    let content: string | undefined;
    for (let start = from; start < to;) {
      let end = start;
      while (end < to && isAsciiLetter(text.charCodeAt(end))) end++;
      if (end < to && !this.#isParting(text.charCodeAt(end))) {
        this.pattern.lastIndex = start - from;
        const found = this.pattern.exec((content ??= text.slice(from, to)));
        if (!found) return;
        start = from + found.index;
        end = start + found[0].length;
      }
      if (end > start) visit(this.#valueAt(text, start, end), start, end);
      start = Math.max(end, start + 1);
    }
  }

  #isParting(code: number): boolean {
    return code < 128 && this.#parts[code] === 1;
  }

  #valueAt(text: string, start: number, end: number): T {
    let first = 0;
    let second = 0;
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at);
      first = Math.imul(first ^ code, 0x9e3779b1);
      first ^= first >>> 15;
      second = Math.imul(second + code, 0x85ebca6b);
      second ^= second >>> 13;
    }
    const slot = this.#slotOf(first, second);
    const known = this.#slots[slot + 2]!;
    if (known > 0) return this.#values[known - 1]!;
    const value = this.learn(detached(text.slice(start, end)));
    this.#fill(slot, first, second, this.#values.push(value));
    if (2 * SLOT * this.#values.length > this.#slots.length) this.#grow();
    return value;
  }

  /** The slot that holds the word with these hashes, or the empty slot where it belongs. */
  #slotOf(first: number, second: number): number {
    const slots = this.#slots;
    const mask = slots.length - SLOT;
    let slot = first & mask;
    while (slots[slot + 2] !== 0 && (slots[slot] !== first || slots[slot + 1] !== second)) slot = (slot + SLOT) & mask;
    return slot;
  }

  #fill(slot: number, first: number, second: number, number: number): void {
    this.#slots[slot] = first;
    this.#slots[slot + 1] = second;
    this.#slots[slot + 2] = number;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += SLOT)
      if (old[at + 2] !== 0) this.#fill(this.#slotOf(old[at]!, old[at + 1]!), old[at]!, old[at + 1]!, old[at + 2]!);
  }
}

function isAsciiLetter(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90);
}
