import type { Term } from '../../glossary/concept';
import type { Graph } from '../../glossary/graph';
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
    forEachWord(terms, (_, key, offset) => starts[(headOf(key, offset) >> BUCKET_SHIFT) + 1]!++);
    for (let bucket = 1; bucket <= BUCKETS; bucket++) starts[bucket]! += starts[bucket - 1]!;
    const count = starts[BUCKETS]!;
    this.#head = new Int32Array(count);
    this.#term = new Int32Array(count);
    this.#offset = new Uint16Array(count);
    this.#rank = new Uint16Array(count);
    const filled = starts.slice();
    forEachWord(terms, (index, key, offset) => {
      const head = headOf(key, offset);
      const entry = filled[head >> BUCKET_SHIFT]!++;
      this.#head[entry] = head;
      this.#term[entry] = index;
      this.#offset[entry] = offset;
      this.#rank[entry] = ((offset === 0 ? 0 : 4) + KIND_RANK[terms[index]!.kind]) * 256 + Math.min(key.length, 255);
    });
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

function forEachWord(terms: readonly Term[], visit: (index: number, key: string, offset: number) => unknown): void {
  for (let index = 0; index < terms.length; index++) {
    const { key, kind } = terms[index]!;
    let afterBreak = true;
    for (let offset = 0; offset < Math.min(key.length, 255) && kind !== 'avoided'; offset++) {
      const code = key.charCodeAt(offset);
      // A space or ASCII punctuation, but not an apostrophe.
      const isBreak = code < 48 ? code !== 39 : code > 57 && code < 97;
      if (offset === 0 || (afterBreak && !isBreak)) visit(index, key, offset);
      afterBreak = isBreak;
    }
  }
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
