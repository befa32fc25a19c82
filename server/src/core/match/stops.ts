/**
 * The first pass of tokenizing, which has no branch that depends on the text: a mispredicted branch at the end of each
 * word would cost more than all the rest. It finds the "stops", where an ASCII word ends or a character needs a closer look.
 */

const HASH_FACTOR = 0x01000193;
const LOOK = 0x80;
/** Below this, a loop copies text faster than a native call. */
const SHORT_TEXT = 48;

/** By UTF-16 unit: the lower-case code of an ASCII letter or digit, `LOOK`, or 0 for what can be passed over. */
export type CharacterTable = Uint8Array;

export function newCharacterTable(): CharacterTable {
  const table = new Uint8Array(0x10000).fill(LOOK, 128);
  for (const letter of 'abcdefghijklmnopqrstuvwxyz0123456789') {
    table[letter.charCodeAt(0)] = table[letter.toUpperCase().charCodeAt(0)] = letter.charCodeAt(0);
  }
  return table;
}

export function stopAt(table: CharacterTable, symbol: number): void {
  table[symbol] = LOOK;
}

export function isAsciiWordUnit(table: CharacterTable, unit: number): boolean {
  return (table[unit]! & ~LOOK) !== 0;
}

export function nextHash(hash: number, unit: number): number {
  return (Math.imul(hash, HASH_FACTOR) + unit) | 0;
}

/** What `findStops` found last. It is shared, since no two scans ever overlap. */
export const found = {
  /** The text's units, and then a 0. */
  units: new Uint16Array(0),
  /** For each stop, its index in `units` and the hash of the ASCII word that ends there. */
  stops: new Int32Array(0),
};
let bytes = Buffer.alloc(0);

/** Returns the length of `found.stops`. */
export function findStops(text: string, from: number, to: number, table: CharacterTable): number {
  const size = to - from;
  if (size >= found.units.length) {
    found.units = new Uint16Array(size + 4096);
    found.stops = new Int32Array(2 * found.units.length + 2);
    bytes = Buffer.from(found.units.buffer);
  }
  const { units, stops } = found;
  if (size > SHORT_TEXT) bytes.write(text.slice(from, to), 'utf16le');
  else for (let index = 0; index < size; index++) units[index] = text.charCodeAt(from + index);
  units[size] = 0;

  let length = 0;
  let hash = 0;
  let inWord = 0;
  for (let index = 0; index <= size; index++) {
    const code = table[units[index]!]!;
    const isLetter = ((code & ~LOOK) + 127) >> 7;
    stops[length] = index;
    stops[length + 1] = hash;
    length += ((inWord & ~isLetter) | (code >> 7)) << 1;
    hash = nextHash(hash, code) & ((0 - isLetter) | 0);
    inWord = isLetter;
  }
  return length;
}
