/**
 * The first pass of tokenizing. It finds the "stops": where an ASCII word ends, or a character needs a closer look. No
 * branch in it depends on the text, since a mispredicted branch at each word's end would cost more than all the rest.
 */

/** The most text that one call takes. */
export const CHUNK = 2 ** 15;

const LOOK = 0x80;
/** Below this, a loop copies text faster than a native call. */
const SHORT_TEXT = 48;

/** For each ASCII character: its lower-case code if it is a letter or digit, `LOOK` to stop at it, or 0 to skip it. */
export type AsciiTable = Uint8Array;

export function newAsciiTable(): AsciiTable {
  const table = new Uint8Array(128);
  for (const letter of 'abcdefghijklmnopqrstuvwxyz0123456789') {
    table[letter.charCodeAt(0)] = table[letter.toUpperCase().charCodeAt(0)] = letter.charCodeAt(0);
  }
  return table;
}

export function stopAt(table: AsciiTable, symbol: number): void {
  table[symbol] ||= LOOK;
}

/** One step of a word's hash. `findStops` has the same formula written out. */
export function nextHash(hash: number, unit: number): number {
  return (Math.imul(hash, 0x01000193) + unit) | 0;
}

export function slotOf(hash: number, shift: number): number {
  return (Math.imul(hash, 0x9e3779b1) >>> shift) << 1;
}

export interface Scanner {
  /** The UTF-16 units of the last text, followed by a 0. */
  units: Uint16Array;
  /** For each stop, its index in `units` and the hash of the ASCII word that ends there. */
  stops: Int32Array;
  useTable: (ascii: AsciiTable) => void;
  /** Returns how much of `stops` it filled. */
  findStops: (text: string, from: number, to: number) => number;
  /** Drops the stops of words whose slot in a hash table is empty, and returns how much of `stops` is left. */
  dropUnknownWords: (length: number, slots: Int32Array, shift: number) => number;
  /** Where the ASCII word that ends at `end` starts. */
  wordStart: (end: number, notBefore: number) => number;
}

/**
 * One scanner serves all callers, since no two scans overlap. V8 treats the arrays of a closure that is made once as
 * constants, which is 40% faster.
 */
export const scanner = ((): Scanner => {
  const units = new Uint16Array(CHUNK + 1);
  const stops = new Int32Array(2 * CHUNK + 4);
  const table = new Uint8Array(0x10000).fill(LOOK, 128);
  const bytes = Buffer.from(units.buffer);
  return {
    units,
    stops,
    useTable: (ascii) => table.set(ascii),

    findStops(text, from, to) {
      const size = to - from;
      if (size > SHORT_TEXT) bytes.write(text.slice(from, to), 'utf16le');
      else for (let index = 0; index < size; index++) units[index] = text.charCodeAt(from + index);
      units[size] = 0;
      let length = 0;
      let hash = 0;
      let inWord = 0;
      for (let index = 0; index <= size; index++) {
        const code = table[units[index]!]!;
        const isLetter = ((code & 127) + 127) >> 7;
        stops[length] = index;
        stops[length + 1] = hash;
        length += ((inWord & ~isLetter) | (code >> 7)) << 1;
        hash = (Math.imul(hash, 0x01000193) + code) & (0 - isLetter);
        inWord = isLetter;
      }
      return length;
    },

    dropUnknownWords(length, slots, shift) {
      let kept = 0;
      for (let stop = 0; stop < length; stop += 2) {
        const index = (stops[kept] = stops[stop]!);
        const hash = (stops[kept + 1] = stops[stop + 1]!);
        kept += ((0 - (slots[slotOf(hash, shift) + 1]! | table[units[index]!]!)) >>> 31) << 1;
      }
      return kept;
    },

    wordStart(end, notBefore) {
      let start = end;
      while (start > notBefore && (table[units[start - 1]!]! & 127) !== 0) start--;
      return start;
    },
  };
})();
