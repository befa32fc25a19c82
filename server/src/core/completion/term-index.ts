import type { Term } from '../graph/concept';
import type { Graph } from '../graph/graph';
import { prefixDistance } from '../text/distance';

const BUCKETS = 4096;
const KIND_RANK = { name: 0, synonym: 1, topic: 2, avoided: 3 };
/** An entry's number and its rank share one double, so that a native sort orders them. */
const ENTRY_RANGE = 2 ** 24;

const indexes = new WeakMap<Graph, TermIndex>();

export function termIndexOf(graph: Graph): TermIndex {
  let index = indexes.get(graph);
  if (!index) indexes.set(graph, (index = new TermIndex(graph.terms)));
  return index;
}

/** Every word of every term, filed under its first two characters. It is built in one pass, with no sorting. */
class TermIndex {
  readonly #first = new Int32Array(BUCKETS).fill(-1);
  readonly #next: Int32Array;
  readonly #term: Int32Array;
  readonly #offset: Int32Array;
  /** Which letters stand near the start of the entry: most misspellings are ruled out by this alone. */
  readonly #letters: Int32Array;
  readonly #initial: Uint16Array;

  constructor(private readonly terms: readonly Term[]) {
    const places: number[] = [];
    terms.forEach(({ key, kind }, index) => {
      if (kind === 'avoided') return;
      for (let offset = 0; offset < key.length; offset++) {
        if (offset === 0 || (isBreak(key.charCodeAt(offset - 1)) && !isBreak(key.charCodeAt(offset))))
          places.push(index, offset);
      }
    });
    const count = places.length / 2;
    this.#next = new Int32Array(count);
    this.#term = new Int32Array(count);
    this.#offset = new Int32Array(count);
    this.#letters = new Int32Array(count);
    this.#initial = new Uint16Array(count);
    for (let entry = 0; entry < count; entry++) {
      const { key } = terms[(this.#term[entry] = places[2 * entry]!)]!;
      const offset = (this.#offset[entry] = places[2 * entry + 1]!);
      const bucket = bucketOf(key, offset);
      this.#next[entry] = this.#first[bucket]!;
      this.#first[bucket] = entry;
      this.#letters[entry] = lettersOf(key, offset, 10);
      this.#initial[entry] = key.charCodeAt(offset);
    }
  }

  /** The terms with a word that starts with `prefix` (a `termKey` of two characters or more), best first. */
  *startingWith(prefix: string): Iterable<Term> {
    const ranked: number[] = [];
    for (let entry = this.#first[bucketOf(prefix, 0)]!; entry >= 0; entry = this.#next[entry]!) {
      if (this.terms[this.#term[entry]!]!.key.startsWith(prefix, this.#offset[entry]))
        ranked.push(this.#rank(entry, 0));
    }
    yield* this.#inOrder(ranked);
  }

  /** The same, allowing for one slip of the fingers, or two in a long word. */
  *resembling(typed: string): Iterable<Term> {
    const limit = typed.length >= 8 ? 2 : 1;
    const letters = lettersOf(typed, 0, 8);
    const [first, second] = [typed.charCodeAt(0), typed.charCodeAt(1)];
    const ranked: number[] = [];
    for (let entry = 0; entry < this.#initial.length; entry++) {
      if (this.#initial[entry] !== first && this.#initial[entry] !== second) continue;
      let absent = letters & ~this.#letters[entry]!;
      for (let slip = 0; slip < limit; slip++) absent &= absent - 1;
      if (absent !== 0) continue;
      const { key } = this.terms[this.#term[entry]!]!;
      const offset = this.#offset[entry]!;
      // The first letter is rarely wrong, unless it changed places with the second.
      if (this.#initial[entry] !== first && key.charCodeAt(offset + 1) !== first) continue;
      const distance = prefixDistance(typed, key.slice(offset), limit);
      if (distance <= limit) ranked.push(this.#rank(entry, distance));
    }
    yield* this.#inOrder(ranked);
  }

  #rank(entry: number, distance: number): number {
    const { kind, key } = this.terms[this.#term[entry]!]!;
    const isInner = this.#offset[entry] === 0 ? 0 : 1;
    return (((distance * 2 + isInner) * 4 + KIND_RANK[kind]) * 256 + Math.min(key.length, 255)) * ENTRY_RANGE + entry;
  }

  *#inOrder(ranked: number[]): Iterable<Term> {
    for (const rank of Float64Array.from(ranked).sort()) yield this.terms[this.#term[rank % ENTRY_RANGE]!]!;
  }
}

/** A space or ASCII punctuation, but not an apostrophe. */
function isBreak(code: number): boolean {
  return code < 48 ? code !== 39 : code > 57 && code < 97;
}

function bucketOf(key: string, offset: number): number {
  return (key.charCodeAt(offset) * 61 + (key.charCodeAt(offset + 1) || 0)) % BUCKETS;
}

function lettersOf(key: string, offset: number, count: number): number {
  let letters = 0;
  for (let index = offset; index < key.length && index < offset + count; index++)
    letters |= 1 << (key.charCodeAt(index) & 31);
  return letters;
}
