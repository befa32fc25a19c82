import type { Term } from '../../glossary/concept';
import type { Graph } from '../../glossary/graph';
import { grown } from '../../match/vocabulary';
import { prefixDistance } from '../../text/distance';

const KIND_RANK = { name: 0, synonym: 1, topic: 2, avoided: 3 };
/** An entry's first letters, five bits each, fit one integer, with the first letter highest. */
const HEAD_LETTERS = 6;
const LETTER_BITS = 5;
/** The first two letters pick the bucket. */
const BUCKET_SHIFT = (HEAD_LETTERS - 2) * LETTER_BITS;
const BUCKETS = 2 ** (2 * LETTER_BITS);
const RANKS = 2 ** 11;
/** An entry's number and its rank share one double, so that a native sort orders them. */
const ENTRY_RANGE = 2 ** 24;
/** While the index is built, a word is its head, its term's number, its offset in the key and its rank. */
const WORD_ROW = 4;

const indexes = new WeakMap<Graph, TermIndex>();

export function termIndexOf(graph: Graph): TermIndex {
  let index = indexes.get(graph);
  if (!index) indexes.set(graph, (index = new TermIndex(graph.terms)));
  return index;
}

/**
 * An entry for every word of every term, in buckets. Building it needs no sorting, and a lookup rules out nearly all
 * of a bucket from typed arrays alone, without touching the terms.
 */
class TermIndex {
  readonly #bucketStart = new Int32Array(BUCKETS + 1);
  readonly #head: Int32Array;
  readonly #term: Int32Array;
  readonly #offset: Uint16Array;
  readonly #rank: Uint16Array;

  constructor(private readonly terms: readonly Term[]) {
    const starts = this.#bucketStart;
    const words = wordsOf(terms);
    for (let at = 0; at < words.length; at += WORD_ROW) starts[(words[at]! >> BUCKET_SHIFT) + 1]!++;
    for (let bucket = 1; bucket <= BUCKETS; bucket++) starts[bucket]! += starts[bucket - 1]!;
    const count = starts[BUCKETS]!;
    this.#head = new Int32Array(count);
    this.#term = new Int32Array(count);
    this.#offset = new Uint16Array(count);
    this.#rank = new Uint16Array(count);
    this.#fill(words);
  }

  #fill(words: Int32Array): void {
    const filled = this.#bucketStart.slice();
    for (let at = 0; at < words.length; at += WORD_ROW) {
      const entry = filled[words[at]! >> BUCKET_SHIFT]!++;
      this.#head[entry] = words[at]!;
      this.#term[entry] = words[at + 1]!;
      this.#offset[entry] = words[at + 2]!;
      this.#rank[entry] = words[at + 3]!;
    }
  }

  /** The terms with a word that starts with `prefix` (a `termKey` of two characters or more), best first. */
  *startingWith(prefix: string): Iterable<Term> {
    const head = headOf(prefix, 0);
    const ignoredBits = Math.max(0, HEAD_LETTERS - prefix.length) * LETTER_BITS;
    const bucket = head >> BUCKET_SHIFT;
    const ranked: number[] = [];
    for (let entry = this.#bucketStart[bucket]!; entry < this.#bucketStart[bucket + 1]!; entry++) {
      if ((this.#head[entry]! ^ head) >> ignoredBits === 0) ranked.push(this.#rank[entry]! * ENTRY_RANGE + entry);
    }
    for (const entry of inOrder(ranked)) {
      const term = this.terms[this.#term[entry]!]!;
      if (term.key.startsWith(prefix, this.#offset[entry])) yield term;
    }
  }

  /** The terms that `typed` nearly starts, with one typo in its last word, or two if that word is long. */
  *resembling(typed: string): Iterable<Term> {
    const lead = typed.slice(0, typed.lastIndexOf(' ') + 1);
    const limit = typed.length - lead.length >= 8 ? 2 : 1;
    if (lead === '') {
      yield* this.#resemblingWord(typed, limit);
      return;
    }
    for (const term of this.startingWith(lead)) {
      if (prefixDistance(typed, term.key.slice(term.key.indexOf(lead)), limit) <= limit) yield term;
    }
  }

  *#resemblingWord(typed: string, limit: number): Iterable<Term> {
    const head = headOf(typed, 0);
    const [first, second] = [letterOf(head, 0), letterOf(head, 1)];
    const ranked: number[] = [];
    const search = (fromBucket: number, toBucket: number): void => {
      for (let entry = this.#bucketStart[fromBucket]!; entry < this.#bucketStart[toBucket]!; entry++) {
        if (!headsAreNear(head, this.#head[entry]!, typed.length, limit)) continue;
        const distance = prefixDistance(typed, this.terms[this.#term[entry]!]!.key.slice(this.#offset[entry]), limit);
        if (distance <= limit) ranked.push((distance * RANKS + this.#rank[entry]!) * ENTRY_RANGE + entry);
      }
    };
    // The first letter is rarely wrong, unless it changed places with the second.
    search(first << LETTER_BITS, (first + 1) << LETTER_BITS);
    if (first !== second) search((second << LETTER_BITS) + first, (second << LETTER_BITS) + first + 1);
    for (const entry of inOrder(ranked)) yield this.terms[this.#term[entry]!]!;
  }
}

/** A row for each word of each term that may be offered, in the order of the terms. */
function wordsOf(terms: readonly Term[]): Int32Array {
  let words = new Int32Array(2 * WORD_ROW * terms.length);
  let length = 0;
  for (let index = 0; index < terms.length; index++) {
    const { key, kind } = terms[index]!;
    const end = kind === 'avoided' ? 0 : Math.min(key.length, 255);
    for (let offset = 0; offset < end; offset = nextWordStart(key, offset)) {
      if (length === words.length) words = grown(words, 2 * length);
      words[length++] = headOf(key, offset);
      words[length++] = index;
      words[length++] = offset;
      words[length++] = ((offset === 0 ? 0 : 4) + KIND_RANK[kind]) * 256 + end;
    }
  }
  return words.subarray(0, length);
}

/** The length of the key, if there is none. */
function nextWordStart(key: string, from: number): number {
  let at = from;
  while (at < key.length && !isBreak(key.charCodeAt(at))) at++;
  while (at < key.length && isBreak(key.charCodeAt(at))) at++;
  return at;
}

/** A space or ASCII punctuation, but not an apostrophe. */
function isBreak(code: number): boolean {
  return code < 48 ? code !== 39 : code > 57 && code < 97;
}

function headOf(key: string, offset: number): number {
  let head = 0;
  for (let index = offset; index < offset + HEAD_LETTERS; index++) {
    head = (head << LETTER_BITS) | (index < key.length ? key.charCodeAt(index) & 31 : 0);
  }
  return head;
}

function letterOf(head: number, index: number): number {
  return (head >> ((HEAD_LETTERS - 1 - index) * LETTER_BITS)) & 31;
}

/** False if more than `limit` of the typed letters are found neither in their place nor next to it. */
function headsAreNear(typed: number, head: number, length: number, limit: number): boolean {
  let misses = 0;
  for (let index = 1; index < Math.min(length, HEAD_LETTERS - 1) && misses <= limit; index++) {
    const letter = letterOf(typed, index);
    if (
      letter !== letterOf(head, index) &&
      letter !== letterOf(head, index - 1) &&
      letter !== letterOf(head, index + 1)
    )
      misses++;
  }
  return misses <= limit;
}

function* inOrder(ranked: number[]): Iterable<number> {
  for (const rank of new Float64Array(ranked).sort()) yield rank % ENTRY_RANGE;
}
