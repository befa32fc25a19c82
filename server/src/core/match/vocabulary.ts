import { CharacterClass, classAt, isLetterAt, isWordAt } from '../text/characters';
import { foldCase } from '../text/fold';

/** The lower-case code of each ASCII letter and digit; 0 for every other ASCII character. */
const ASCII_WORD = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return /[a-z\d]/i.test(character) ? character.toLowerCase().charCodeAt(0) : 0;
});

const HASH_FACTOR = 0x01000193;

function grown(array: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(length);
  larger.set(array);
  return larger;
}

/** A hyphen or underscore between two letters stands for a space. Anywhere else it is a symbol, as in `--force`. */
export function isJoinerAt(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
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
  #slots = new Int32Array(2 * 4096);
  #shift = 32 - 12;
  /** The folded text of token `id` runs from `#ends[id - 1]` to `#ends[id]` in `#units`. */
  #units = new Int32Array(1024);
  #ends = new Int32Array(256);
  readonly #asciiSymbols = new Int32Array(128);

  /** Finds the known tokens, or with `learn` all of them, and returns how many. */
  tokenize(text: string, from: number, to: number, learn: boolean): number {
    let length = 0;
    let index = from;
    while (index < to) {
      const start = index;
      let code = text.charCodeAt(index++);
      let id: number;
      if (code < 128 && ASCII_WORD[code] !== 0) {
        let hash = ASCII_WORD[code]!;
        for (; index < to; index++) {
          code = text.charCodeAt(index);
          if (code >= 128 || ASCII_WORD[code] === 0) break;
          hash = (Math.imul(hash, HASH_FACTOR) + ASCII_WORD[code]!) | 0;
        }
        if (code >= 128 && isWordAt(text, index)) {
          while (index < to && isWordAt(text, index)) index++;
          id = this.#idOfFolded(foldCase(text.slice(start, index)), learn);
        } else {
          id = this.#find(hash, text, start, index);
          if (id === 0 && learn) id = this.#add(hash, text, start, index);
        }
      } else if (code <= 32) {
        continue;
      } else if (code < 128) {
        if (learn) this.#asciiSymbols[code] ||= this.#idOfFolded(text[start]!, true);
        id = this.#asciiSymbols[code]!;
        if (id !== 0 && isJoinerAt(text, start)) continue;
      } else {
        const found = classAt(text, start);
        if (found === CharacterClass.Space || isJoinerAt(text, start)) continue;
        if (text.codePointAt(start)! > 0xffff) index++;
        if (found === CharacterClass.Word) while (index < to && isWordAt(text, index)) index++;
        else while (index < to && classAt(text, index) === CharacterClass.Mark) index++;
        id = this.#idOfFolded(foldCase(text.slice(start, index)), learn);
      }
      if (id !== 0) {
        if (length === this.tokens.length) this.tokens = grown(this.tokens, 2 * length);
        this.tokens[length++] = id;
        this.tokens[length++] = start;
        this.tokens[length++] = index;
      }
      if (code === 32) index++;
    }
    return length / 3;
  }

  #idOfFolded(token: string, learn: boolean): number {
    let hash = 0;
    for (let index = 0; index < token.length; index++) hash = (Math.imul(hash, HASH_FACTOR) + unitAt(token, index)) | 0;
    const id = this.#find(hash, token, 0, token.length) || (learn ? this.#add(hash, token, 0, token.length) : 0);
    // A curly apostrophe or a full-width sign folds to a symbol that the fast path must know too.
    if (learn && token.length === 1 && token < '\x80') this.#asciiSymbols[token.charCodeAt(0)] = id;
    return id;
  }

  #find(hash: number, text: string, start: number, end: number): number {
    const slots = this.#slots;
    for (let slot = this.#slotOf(hash); ; slot = (slot + 2) & (slots.length - 1)) {
      const id = slots[slot + 1]!;
      if (id === 0 || (slots[slot] === hash && this.#spells(id, text, start, end))) return id;
    }
  }

  #slotOf(hash: number): number {
    return (Math.imul(hash, 0x9e3779b1) >>> this.#shift) << 1;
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
    let slot = this.#slotOf(hash);
    while (this.#slots[slot + 1] !== 0) slot = (slot + 2) & (this.#slots.length - 1);
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = id;
  }
}

function unitAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  return code >= 65 && code <= 90 ? code + 32 : code;
}
