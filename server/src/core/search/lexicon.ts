import type { Language } from '../language/language';
import { compareText } from '../text/fold';
import { firstIndex } from '../text/span';
import { piecesOf, scanTokens, widthOf } from './tokens';

/** Words are filed under this many first letters, so it is also the shortest prefix that can be looked up. */
export const SHORTEST_PREFIX = 2;

const MESHES = 4096;

type WordVisitor = (id: number, position: number, start: number, end: number) => void;

/** Numbers every word as it is written, in lower case. It only grows: a word here may be in no file any more. */
export class Lexicon {
  readonly words: string[] = [];
  readonly #ids = new Map<string, number>();
  /** For a token that is not plain: the id of its one word, or its width and each piece's id, step, start and end. */
  readonly #tokens = new Map<string, number | number[]>();
  readonly #byPrefix = new Map<string, { ids: number[]; sorted: boolean }>();
  readonly #stems = new Map<Language, Map<number, string>>();

  /** Visits every word of a text, or at least those in a sieve, and returns how many positions they all take. */
  scan(text: string, visit: WordVisitor, sieve?: Uint8Array): number {
    let position = 0;
    scanTokens(text, (start, end, plain) => {
      if (plain && sieve?.[meshOf(text, start, end)] === 0) return void position++;
      const token = text.slice(start, end);
      const reading = plain ? this.#number(token) : (this.#tokens.get(token) ?? this.#learn(token));
      if (typeof reading === 'number') return visit(reading, position++, start, end);
      for (let at = 1; at < reading.length; at += 4) {
        visit(reading[at]!, position + reading[at + 1]!, start + reading[at + 2]!, start + reading[at + 3]!);
      }
      position += reading[0]!;
    });
    return position;
  }

  /** Lets `scan` pass over most other words without looking them up. */
  sieveOf(ids: Iterable<number>): Uint8Array {
    const sieve = new Uint8Array(MESHES);
    for (const id of ids) sieve[meshOf(this.words[id]!, 0, this.words[id]!.length)] = 1;
    return sieve;
  }

  idsOf(words: readonly string[]): number[] {
    return [...new Set(words)].map((word) => this.#ids.get(word)).filter((id) => id !== undefined);
  }

  withPrefix(prefix: string): number[] {
    const { words } = this;
    const near = this.#byPrefix.get(prefix.slice(0, SHORTEST_PREFIX));
    if (!near) return [];
    if (!near.sorted) near.ids.sort((a, b) => compareText(words[a]!, words[b]!));
    near.sorted = true;
    const from = (word: string): number => firstIndex(near.ids.length, (at) => words[near.ids[at]!]! >= word);
    return near.ids.slice(from(prefix), from(`${prefix}\uffff`));
  }

  withStemOf(word: string, language: Language): number[] {
    const stem = language.search.stemOf(word);
    // Stemming cuts a word short and may change the last letter that it keeps.
    const kept = word.slice(0, Math.max(SHORTEST_PREFIX, stem.length - 1));
    return this.withPrefix(kept).filter((id) => this.#stemOf(id, language) === stem);
  }

  containing(part: string): number[] {
    const ids: number[] = [];
    this.words.forEach((word, id) => word.includes(part) && ids.push(id));
    return ids;
  }

  #stemOf(id: number, language: Language): string {
    let stems = this.#stems.get(language);
    if (!stems) this.#stems.set(language, (stems = new Map<number, string>()));
    let stem = stems.get(id);
    if (stem === undefined) stems.set(id, (stem = language.search.stemOf(this.words[id]!)));
    return stem;
  }

  #learn(token: string): number | number[] {
    const pieces = piecesOf(token);
    const numbers = pieces.map(({ word, step, start, end }) => [this.#number(word), step, start, end]);
    const reading = pieces.length === 1 ? numbers[0]![0]! : [widthOf(pieces)].concat(...numbers);
    this.#tokens.set(detached(token), reading);
    return reading;
  }

  #number(slice: string): number {
    const known = this.#ids.get(slice);
    if (known !== undefined) return known;
    const word = detached(slice);
    const id = this.words.push(word) - 1;
    this.#ids.set(word, id);
    const prefix = word.slice(0, SHORTEST_PREFIX);
    const near = this.#byPrefix.get(prefix) ?? { ids: [], sorted: false };
    this.#byPrefix.set(prefix, near);
    near.ids.push(id);
    near.sorted = false;
    return id;
  }
}

function meshOf(text: string, start: number, end: number): number {
  return (text.charCodeAt(start) * 613 + text.charCodeAt(end - 1) * 23 + end - start) % MESHES;
}

/** A slice would keep its whole file in memory for as long as the index lives. */
function detached(slice: string): string {
  return ` ${slice}`.slice(1);
}
