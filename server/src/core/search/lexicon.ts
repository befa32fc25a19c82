import { LRUCache } from 'lru-cache';
import { basesOf } from '../language/bases';
import type { Language } from '../language/language';
import { languageOfWord, lowerCaseIn } from '../language/scripts';
import { detached } from '../text/detached';
import { compareText } from '../text/fold';
import { isAscii, plainLetters, plainSpellingsOf } from '../text/plain-letters';
import { firstIndex } from '../text/span';
import { RecentWords } from './recent-words';
import { ENDS_WORD, isUnspaced, piecesOf, scanTokens, STARTS_WORD, widthOf } from './tokens';
import type { WordTable } from './word-table';

/** Words are filed under this many first letters, so it is also the shortest prefix that can be looked up. */
export const SHORTEST_PREFIX = 2;

/** A shorter base is not used as a stem, since many unrelated words would share it. */
const SHORTEST_BASE = 5;
const SHORTEST_NOUN = 3;
/** An ending may change this many of a noun's own letters: "travail", "travaux". */
const CHANGED_LETTERS = 2;
const EDGES = [0, STARTS_WORD, ENDS_WORD, STARTS_WORD | ENDS_WORD];
const CACHED_LETTERS = 200_000;
const CACHED_FAMILIES = 1000;

type WordVisitor = (id: number, position: number, start: number, end: number) => void;

/** The id of a token's one word, or its width and each piece's id, step, start and end. */
type Reading = number | number[];

interface Roots {
  /** Two words that share a stem are in the same family. */
  stems: string[];
  /**
   * The short nouns that the word may be a form of. Such a noun is in its family, but the noun's other forms are not.
   */
  shortBases: string[];
}

/**
 * Gives ids to the words of the files in one language. Another language has other ids for the same spellings, so a word
 * that is looked up here is found only in this language's files.
 */
export class Lexicon {
  /** The ids by spelling, in lower case. */
  readonly #ids = new Map<string, number>();
  /** A letter of a script without spaces has four ids in a row, one for each of `EDGES`. */
  readonly #letters = new Map<string, number>();
  readonly #recent = new RecentWords((word) => this.#number(word));
  readonly #tokens = new Map<string, Reading>();
  /** The readings of runs without spaces. Chinese has a new run in every clause, so only the latest are kept. */
  #runs: LRUCache<string, Reading> | undefined;
  /** The words by their first letters. An entry is a word's id or, if negative, a position in `#speltOut`. */
  readonly #byPrefix = new Map<string, { entries: number[]; sorted: boolean }>();
  readonly #speltOut: { plain: string; id: number }[] = [];
  readonly #roots = new Map<number, Roots>();
  /** The latest results of `withStemOf`. Each is valid until a new word is added. */
  readonly #families = new LRUCache<string, { wordCount: number; ids: number[] }>({ max: CACHED_FAMILIES });

  constructor(
    readonly language: Language,
    readonly words: WordTable,
  ) {}

  /**
   * Visits every word of a text, and returns how many there are.
   * Where a phrase ends, one position stays empty.
   */
  scan(text: string, visit: WordVisitor): number {
    let position = 0;
    let empty = 0;
    scanTokens(text, (start, end, plain, apart) => {
      if (apart) {
        position++;
        empty++;
      }
      if (plain) return visit(this.#recent.idOf(text, start, end), position++, start, end);
      const token = text.slice(start, end);
      const reading = this.#tokens.get(token) ?? this.#read(token);
      if (typeof reading === 'number') return visit(reading, position++, start, end);
      for (let at = 1; at < reading.length; at += 4) {
        visit(reading[at]!, position + reading[at + 1]!, start + reading[at + 2]!, start + reading[at + 3]!);
      }
      position += reading[0]!;
    });
    return position - empty;
  }

  /**
   * The ids of a word. Without accents it matches any accents. With them it also matches its spelt-out form (ü as ue).
   */
  spelt(word: string): number[] {
    const spelling = lowerCaseIn(this.language, word);
    const [plain, speltOut] = plainSpellingsOf(spelling);
    if (isAscii(word) || plain === spelling) return this.#between(plain!, `${plain}\0`);
    return [spelling, speltOut ?? ''].flatMap((one) => this.#ids.get(one) ?? []);
  }

  /** The ids of a word, whatever accents it has. */
  speltAlike(word: string): number[] {
    return this.#byEachSpelling(word, (plain) => this.#between(plain, `${plain}\0`));
  }

  withPrefix(prefix: string): number[] {
    return this.#byEachSpelling(prefix, (plain) => this.#between(plain, `${plain}\uffff`));
  }

  withStemOf(word: string): readonly number[] {
    const known = this.#families.get(word);
    if (known?.wordCount === this.#ids.size) return known.ids;
    const ids = this.#familyOf(word);
    this.#families.set(word, { wordCount: this.#ids.size, ids });
    return ids;
  }

  #familyOf(word: string): number[] {
    const spelling = lowerCaseIn(this.language, word);
    const { stems, shortBases } = this.#rootsOf(spelling);
    const changed = languageOfWord(spelling, this.language).inflection ? CHANGED_LETTERS : 0;
    const near = this.#byEachSpelling(word, (plain) => {
      const lengths = [...stems, ...shortBases].map((root) => keptLength(plain, root));
      const kept = plain.slice(0, Math.max(SHORTEST_PREFIX, Math.min(plain.length - changed, ...lengths)));
      return this.#between(kept, `${kept}\uffff`);
    });
    const typed = plainLetters(spelling);
    return near.filter((id) => {
      let own = this.#roots.get(id);
      if (!own) this.#roots.set(id, (own = this.#rootsOf(this.words.spellingOf(id))));
      if (own.stems.some((stem) => stems.includes(stem))) return true;
      return own.shortBases.includes(typed) || shortBases.includes(this.words.plain[id]!);
    });
  }

  /** The ids of a letter in a script without spaces, where it has at least these edges. */
  letterWith(letter: string, edges: number): number[] {
    const first = this.#letters.get(letter);
    return first === undefined ? [] : EDGES.flatMap((own) => ((own & edges) === edges ? first + own : []));
  }

  /** Looks up each plain spelling of a word, and returns each id once. */
  #byEachSpelling(word: string, lookUp: (plain: string) => number[]): number[] {
    const [plain, speltOut] = plainSpellingsOf(lowerCaseIn(this.language, word));
    const ids = speltOut ? [...lookUp(plain!), ...lookUp(speltOut)] : lookUp(plain!);
    return speltOut || this.#speltOut.length > 0 ? [...new Set(ids)] : ids;
  }

  /**
   * A word's roots. They include the stems of its plain spellings, since a query may lack the accents that a stemmer
   * needs. They also include the nouns that it may be a form of, since a stemmer may cut a noun shorter than its forms.
   */
  #rootsOf(spelling: string): Roots {
    const { search, inflection } = languageOfWord(spelling, this.language);
    if (!inflection && isAscii(spelling)) return { stems: [search.stemOf(spelling)], shortBases: [] };
    const stems = [...new Set([spelling, ...plainSpellingsOf(spelling)])].map((one) => search.stemOf(one));
    const bases = inflection ? basesOf(spelling, inflection) : [];
    const isShort = ({ length }: string): boolean =>
      length >= SHORTEST_NOUN && length < SHORTEST_BASE && length <= spelling.length;
    return {
      stems: [...stems, ...bases.filter(({ length }) => length >= SHORTEST_BASE)].map(plainLetters),
      shortBases: bases.filter(isShort).map(plainLetters),
    };
  }

  /** The words with a plain spelling from `first` up to `last`, which must start with the same two letters. */
  #between(first: string, last: string): number[] {
    const near = this.#byPrefix.get(first.slice(0, SHORTEST_PREFIX));
    if (!near) return [];
    const { entries } = near;
    const plainOf = (entry: number): string => (entry < 0 ? this.#speltOut[~entry]!.plain : this.words.plain[entry]!);
    if (!near.sorted) entries.sort((a, b) => compareText(plainOf(a), plainOf(b)));
    near.sorted = true;
    const from = (word: string): number => firstIndex(entries.length, (at) => plainOf(entries[at]!) >= word);
    return entries.slice(from(first), from(last)).map((entry) => (entry < 0 ? this.#speltOut[~entry]!.id : entry));
  }

  #read(token: string): Reading {
    const cache = isUnspaced(token)
      ? (this.#runs ??= new LRUCache({ maxSize: CACHED_LETTERS, sizeCalculation: (_, run) => run.length }))
      : this.#tokens;
    const known = cache.get(token);
    if (known !== undefined) return known;
    const pieces = piecesOf(token);
    const numbers = [widthOf(pieces)];
    for (const { word, edges, step, start, end } of pieces) {
      const id = edges === undefined ? this.#number(lowerCaseIn(this.language, word)) : this.#letter(word) + edges;
      numbers.push(id, step, start, end);
    }
    const reading = pieces.length === 1 ? numbers[1]! : numbers.slice();
    cache.set(detached(token), reading);
    return reading;
  }

  #letter(letter: string): number {
    if (!this.#letters.has(letter)) this.#letters.set(letter, EDGES.map(() => this.words.add(letter, letter))[0]!);
    return this.#letters.get(letter)!;
  }

  #number(slice: string): number {
    const known = this.#ids.get(slice);
    if (known !== undefined) return known;
    const spelling = detached(slice);
    const [plain, speltOut] = plainSpellingsOf(spelling);
    const id = this.words.add(spelling, plain === spelling ? spelling : plain!);
    this.#ids.set(spelling, id);
    this.#file(plain!, id);
    if (speltOut) this.#file(speltOut, -this.#speltOut.push({ plain: speltOut, id }));
    return id;
  }

  #file(plain: string, entry: number): void {
    const prefix = plain.slice(0, SHORTEST_PREFIX);
    const near = this.#byPrefix.get(prefix) ?? { entries: [], sorted: false };
    this.#byPrefix.set(prefix, near);
    near.entries.push(entry);
    near.sorted = false;
  }
}

/** How many first letters all the words of a stem share. Stemming may change the last letters that it keeps. */
function keptLength(word: string, stem: string): number {
  let length = 0;
  while (length < stem.length - 1 && word[length] === stem[length]) length++;
  return Math.max(SHORTEST_PREFIX, length);
}
