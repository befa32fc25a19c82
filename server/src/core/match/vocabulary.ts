import { CharacterClass, classAt, isLetterAt, isSpaceAt, isWordAt } from '../text/characters';
import { scriptAt } from '../text/cjk';
import { foldCase } from '../text/fold';
import { CHUNK, newAsciiTable, nextHash, scanner, slotOf, stopAt, type AsciiTable } from './stops';

/** The table for learning terms, which stops at every symbol. */
const ALL_SYMBOLS = newAsciiTable();
for (let symbol = 33; symbol < 128; symbol++) stopAt(ALL_SYMBOLS, symbol);

let tableInUse: AsciiTable | undefined;

export function grown<T extends Int32Array | Uint16Array>(array: T, length: number): T {
  const larger = new (array.constructor as new (length: number) => T)(length);
  larger.set(array);
  return larger;
}

/** A hyphen or underscore between two letters stands for a space. Anywhere else it is a symbol, as in `--force`. */
export function isJoinerAt(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  // A middle dot between two loan words stands for a space too.
  if (code === 0x30fb || code === 0xff65)
    return scriptAt(text, index - 1) === 'katakana' && scriptAt(text, index + 1) === 'katakana';
  const joins = code === 45 || code === 95 || code === 0x2010 || code === 0x2011;
  return joins && isLetterAt(text, index - 1) && isLetterAt(text, index + 1);
}

/**
 * Numbers the tokens that terms are made of, and finds them in text without making a string of each word.
 * A token is a word, one character of a script without spaces, or one symbol.
 */
export class Vocabulary {
  /** The last `tokenize`'s result: an id (from 1), a start and an end for each token. */
  tokens = new Int32Array(3 * 256);
  size = 0;

  /** Open addressing: a hash and an id in each slot. */
  #slots = new Int32Array(2 * 8192);
  #shift = 32 - 13;
  /** The folded text of token `id` runs from `#ends[id - 1]` to `#ends[id]` in `#units`. */
  #units = new Uint16Array(1024);
  #ends = new Int32Array(256);
  #length = 0;
  readonly #table = newAsciiTable();
  readonly #asciiSymbols = new Int32Array(128);
  #unitIds: Map<number, number> | undefined;

  /** Finds the known tokens, or with `learn` all of them, and returns how many. */
  tokenize(text: string, from: number, to: number, learn: boolean): number {
    const table = learn ? ALL_SYMBOLS : this.#table;
    if (table !== tableInUse) scanner.useTable((tableInUse = table));
    this.#length = 0;
    for (let start = from; start < to;) {
      let end = Math.min(to, start + CHUNK);
      // A chunk must end between two tokens. A word that is longer than a chunk is no term, and is skipped.
      while (end < to && end > start && continuesToken(text, end)) end--;
      if (end > start) this.#tokenizeChunk(text, start, end, table, learn);
      else end = endOfToken(text, start, to);
      start = end;
    }
    return this.#length / 3;
  }

  #tokenizeChunk(text: string, from: number, to: number, table: AsciiTable, learn: boolean): void {
    const { units, stops } = scanner;
    const all = scanner.findStops(text, from, to);
    const length = learn ? all : scanner.dropUnknownWords(all, this.#slots, this.#shift);
    // The text before this index is already part of a token that has a character outside ASCII.
    let done = 0;
    for (let stop = 0; stop < length; stop += 2) {
      const index = stops[stop]!;
      const hash = stops[stop + 1]!;
      const unit = units[index]!;
      const at = from + index;
      if (index < done) continue;
      const runsOn = unit >= 128 && isWordAt(text, at);
      if (!runsOn && (learn || this.#hasHash(hash))) {
        const start = from + scanner.wordStart(index, done);
        if (start < at) this.#emit(this.#idOf(hash, text, start, at, learn), start, at);
      }
      if (unit < 128) {
        if (table[unit] === 0 || isJoinerAt(text, at)) continue;
        this.#emit((this.#asciiSymbols[unit] ||= this.#idOfFolded(text[at]!, learn)), at, at + 1);
      } else if (!isSpaceAt(text, at) && !isJoinerAt(text, at)) {
        const start = runsOn ? from + scanner.wordStart(index, done) : at;
        const end = endOfToken(text, start, to);
        const isOneUnit = !learn && end === start + 1;
        const id = isOneUnit ? this.#idOfUnit(unit) : this.#idOfFolded(foldCase(text.slice(start, end)), learn);
        this.#emit(id, start, end);
        done = end - from;
      }
    }
  }

  /**
   * The id of a single character, cached. In a script without spaces each letter is a token, and folding it every time
   * would be most of the work.
   */
  #idOfUnit(unit: number): number {
    const ids = (this.#unitIds ??= new Map<number, number>());
    let id = ids.get(unit);
    if (id === undefined) ids.set(unit, (id = this.#idOfFolded(foldCase(String.fromCharCode(unit)), false)));
    return id;
  }

  #hasHash(hash: number): boolean {
    const slots = this.#slots;
    for (let slot = slotOf(hash, this.#shift); slots[slot + 1] !== 0; slot = (slot + 2) & (slots.length - 1)) {
      if (slots[slot] === hash) return true;
    }
    return false;
  }

  #emit(id: number, start: number, end: number): void {
    if (id === 0) return;
    if (this.#length === this.tokens.length) this.tokens = grown(this.tokens, 2 * this.#length);
    this.tokens[this.#length++] = id;
    this.tokens[this.#length++] = start;
    this.tokens[this.#length++] = end;
  }

  #idOf(hash: number, text: string, start: number, end: number, learn: boolean): number {
    return this.#find(hash, text, start, end) || (learn ? this.#add(hash, text, start, end) : 0);
  }

  #idOfFolded(token: string, learn: boolean): number {
    let hash = 0;
    for (let index = 0; index < token.length; index++) hash = nextHash(hash, unitAt(token, index));
    // A curly apostrophe or a full-width sign folds to an ASCII symbol too.
    if (learn && token.length === 1 && token < '\x80') stopAt(this.#table, token.charCodeAt(0));
    return this.#idOf(hash, token, 0, token.length, learn);
  }

  #find(hash: number, text: string, start: number, end: number): number {
    const slots = this.#slots;
    for (let slot = slotOf(hash, this.#shift); ; slot = (slot + 2) & (slots.length - 1)) {
      const id = slots[slot + 1]!;
      if (id === 0 || (slots[slot] === hash && this.#spells(id, text, start, end))) return id;
    }
  }

  #spells(id: number, text: string, start: number, end: number): boolean {
    let unit = this.#ends[id - 1]!;
    if (this.#ends[id]! - unit !== end - start) return false;
    for (let index = start; index < end; index++) if (this.#units[unit++] !== unitAt(text, index)) return false;
    return true;
  }

  #add(hash: number, text: string, start: number, end: number): number {
    const id = ++this.size;
    let unit = this.#ends[id - 1]!;
    if (unit + end - start > this.#units.length) this.#units = grown(this.#units, 2 * (unit + end - start));
    for (let index = start; index < end; index++) this.#units[unit++] = unitAt(text, index);
    if (id === this.#ends.length) this.#ends = grown(this.#ends, 2 * id);
    this.#ends[id] = unit;
    // Most words of a text are unknown, and in a sparse table they miss at the first slot.
    if (id * 8 > this.#slots.length) {
      const old = this.#slots;
      this.#slots = new Int32Array(2 * old.length);
      this.#shift--;
      for (let slot = 0; slot < old.length; slot += 2) if (old[slot + 1] !== 0) this.#place(old[slot]!, old[slot + 1]!);
    }
    this.#place(hash, id);
    return id;
  }

  #place(hash: number, id: number): void {
    let slot = slotOf(hash, this.#shift);
    while (this.#slots[slot + 1] !== 0) slot = (slot + 2) & (this.#slots.length - 1);
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = id;
  }
}

function continuesToken(text: string, index: number): boolean {
  const isSecondHalf = text.codePointAt(index - 1)! > 0xffff;
  return (
    isSecondHalf || classAt(text, index) === CharacterClass.Mark || (isWordAt(text, index - 1) && isWordAt(text, index))
  );
}

/**
 * The end of a token. A word runs to its last letter, and any other character is a token by itself, with its accents.
 */
function endOfToken(text: string, start: number, to: number): number {
  const isWord = classAt(text, start) === CharacterClass.Word;
  let end = start + (text.codePointAt(start)! > 0xffff ? 2 : 1);
  while (end < to && (isWord ? isWordAt(text, end) : classAt(text, end) === CharacterClass.Mark)) end++;
  return end;
}

function unitAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  return code >= 65 && code <= 90 ? code + 32 : code;
}
