/** A quick look that spares most English files the work of `recognise`. */
import { COMMON_WORDS } from './common-words';

/** A prime, and many times the number of words. */
const SLOTS = 8191;
const DASHES_AND_SYMBOLS = { first: 0x2000, last: 0x303f };
const FIRST_SURROGATE = 0xd800;
const BYTE_ORDER_MARK = 0xfeff;

/** Five bits for each letter, so the last six letters of a word are told apart. */
const LETTER_BITS = 5;

let known: Int32Array | undefined;

/** False only if the text has no letter beyond ASCII, and no two of the common words of other languages. */
export function mayBeForeign(text: string): boolean {
  const table = (known ??= tableOfCommonWords());
  let found = 0;
  for (let at = 0, start = 0, key = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0x20;
    if ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a) {
      key = withLetter(key, code);
      continue;
    }
    if (code > 0xa0 && !isSymbol(code)) return true;
    if (key && key !== found && table[slotOf(table, key)] && standsAlone(text, start, at)) {
      if (found) return true;
      found = key;
    }
    key = 0;
    start = at + 1;
  }
  return false;
}

/** Not a piece of a name, a path or an abbreviation. */
function standsAlone(text: string, start: number, end: number): boolean {
  return !/[\w/.=-]/.test(text[start - 1] ?? '') && !/^(?:[\w/=(-]|[.:]\w)/.test(text.slice(end, end + 2));
}

/** English has dashes, curly quotes and emoji too. The low quotation mark `„` is a sign of German. */
function isSymbol(code: number): boolean {
  if (code >= FIRST_SURROGATE) return code <= BYTE_ORDER_MARK;
  return code >= DASHES_AND_SYMBOLS.first && code <= DASHES_AND_SYMBOLS.last && code !== 0x201e;
}

function tableOfCommonWords(): Int32Array {
  const table = new Int32Array(SLOTS);
  for (const word of Object.values(COMMON_WORDS.Latin).join(' ').split(/\s+/)) {
    const key = [...word].reduce((sofar, letter) => withLetter(sofar, letter.charCodeAt(0)), 0);
    if (/^[a-z]+$/.test(word)) table[slotOf(table, key)] = key;
  }
  return table;
}

/** Where the key is, or else an empty slot. A `Set` would take longer than all the rest. */
function slotOf(table: Int32Array, key: number): number {
  let slot = key % SLOTS;
  while (table[slot] && table[slot] !== key) slot = (slot + 1) % SLOTS;
  return slot;
}

function withLetter(key: number, code: number): number {
  return ((key << LETTER_BITS) | (code & 0x1f)) & 0x3fffffff;
}
