const SLOT_BITS = 15;
const LETTER_BITS = 5;
/** The number of letters that fit in one small integer. */
const HALF = 6;
/** A slot holds the two halves of a word, and its id. */
const SLOT_LENGTH = 3;

/**
 * Caches the ids of short words of the letters a to z, and finds them without making a string. Making and hashing those
 * strings would be the largest cost of building an index.
 */
export class RecentWords {
  readonly #slots = new Int32Array(SLOT_LENGTH << SLOT_BITS);

  constructor(private readonly lookUp: (word: string) => number) {}

  idOf(text: string, start: number, end: number): number {
    if (end - start > 2 * HALF) return this.lookUp(text.slice(start, end));
    // The letters go into the two halves in turn. They count from 1, so each word has a pair of its own, and never two zeros.
    let last = 0;
    let other = 0;
    for (let at = start; at < end; at++) {
      const longer = (other << LETTER_BITS) | (text.charCodeAt(at) & 31);
      other = last;
      last = longer;
    }
    const slots = this.#slots;
    const slot = SLOT_LENGTH * (Math.imul(Math.imul(last, 0x85ebca6b) + other, 0x9e3779b1) >>> (32 - SLOT_BITS));
    if (slots[slot] !== last || slots[slot + 1] !== other) {
      slots[slot] = last;
      slots[slot + 1] = other;
      slots[slot + 2] = this.lookUp(text.slice(start, end));
    }
    return slots[slot + 2]!;
  }
}
