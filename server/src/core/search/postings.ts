/** Loose entries are packed once they exceed this number, and also half the number of packed ones. */
const FEWEST_TO_PACK = 1 << 16;

/** A list of 32-bit entries for each word: most in one packed array, and the latest chained after it. */
export class Postings {
  #packed = new Int32Array(0);
  /** A word's packed entries run from its start to the next word's. */
  #starts = new Int32Array(1);
  /** Pairs of an entry and a link to the word's previous pair. A link is an index plus 1; 0 ends the chain. */
  #loose: Int32Array = new Int32Array(0);
  #looseLength = 0;
  #lastLinks: Int32Array = new Int32Array(0);
  #wordCount = 0;

  get wantsPacking(): boolean {
    return this.#looseLength / 2 > Math.max(FEWEST_TO_PACK, this.#packed.length / 2);
  }

  add(word: number, entry: number): void {
    if (word >= this.#wordCount) {
      this.#wordCount = word + 1;
      this.#lastLinks = withRoom(this.#lastLinks, this.#wordCount);
    }
    const at = this.#looseLength;
    this.#looseLength += 2;
    this.#loose = withRoom(this.#loose, this.#looseLength);
    this.#loose[at] = entry;
    this.#loose[at + 1] = this.#lastLinks[word]!;
    this.#lastLinks[word] = at + 1;
  }

  /** The entries of all these words, in no order. */
  of(words: readonly number[]): Int32Array[] {
    const loose: number[] = [];
    const lists: Int32Array[] = [];
    for (const word of words) {
      if (word + 1 < this.#starts.length) lists.push(this.#packed.subarray(this.#starts[word], this.#starts[word + 1]));
      for (let link = this.#lastLinks[word] ?? 0; link; link = this.#loose[link]!) loose.push(this.#loose[link - 1]!);
    }
    return loose.length ? [...lists, new Int32Array(loose)] : lists;
  }

  /** Packs everything. `move` gives an entry's new value, or -1 to drop it. */
  pack(move: (entry: number) => number): void {
    const packed = new Int32Array(this.#packed.length + this.#looseLength / 2);
    const starts = new Int32Array(this.#wordCount + 1);
    let length = 0;
    const keep = (entry: number): void => {
      const moved = move(entry);
      if (moved >= 0) packed[length++] = moved;
    };
    for (let word = 0; word < this.#wordCount; word++) {
      if (word + 1 < this.#starts.length) {
        for (let at = this.#starts[word]!; at < this.#starts[word + 1]!; at++) keep(this.#packed[at]!);
      }
      for (let link = this.#lastLinks[word]!; link; link = this.#loose[link]!) keep(this.#loose[link - 1]!);
      starts[word + 1] = length;
    }
    this.#packed = packed.subarray(0, length);
    this.#starts = starts;
    this.#loose = new Int32Array(0);
    this.#looseLength = 0;
    this.#lastLinks.fill(0);
  }
}

/** The array itself if it is long enough, else a longer copy. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const longer = new Int32Array(Math.max(length, array.length * 2));
  longer.set(array);
  return longer;
}
