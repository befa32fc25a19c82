import { DEFAULT_LANGUAGE } from '../../language/index';
import { splitIdentifier } from '../../match/identifiers';
import { detached } from '../../text/detached';
import type { Span } from '../../text/span';
import { WordTable } from '../../text/word-table';
import { keyOf, WordReader } from './words';

const NAME = /[$\p{L}_][\p{L}\p{M}\d_]{0,999}/gu;
const PUNCTUATION = '!#%&()*+,-./:;<=>?@[]^{|}~';
const LONGEST_NAME = 200;
const MOST_READINGS = 100_000;
const LONGEST_TERM = 5;

/** `index` says which term it is. */
export interface TermInName extends Span {
  index: number;
}

/** Recognises some terms in any case and number, however their words are joined. Names in code are read as English. */
export class TermKeys {
  readonly #indexes = new Map<string, number>();
  #names = this.#newTable();
  #reader: WordReader;
  #readings = 0;

  /** Each term is a list of its wordings. `reader` reads English, and is shared so that each word is read once. */
  constructor(terms: string[][], reader: WordReader) {
    this.#reader = reader;
    terms.forEach((wordings, index) => {
      for (const key of wordings.map((wording) => this.#keyOf(wording)))
        if (key && !this.#indexes.has(key)) this.#indexes.set(key, index);
    });
  }

  /** The index of the term that the whole text is, if any. */
  indexOf(text: string): number | undefined {
    return this.#indexes.get(this.#keyOf(text));
  }

  /** `creditNoteTotal` holds both "credit note" and "note". */
  inNames(text: string, code: readonly Span[]): TermInName[] {
    const found: TermInName[] = [];
    for (const span of code) {
      this.#names.forEachIn(text, span, (terms, at) => {
        for (const { index, start, end } of terms) found.push({ index, start: at + start, end: at + end });
      });
    }
    return found;
  }

  #keyOf(text: string): string {
    this.#makeRoom();
    return keyOf(this.#reader.wordsOfText(detached(text)));
  }

  #newTable(): WordTable<TermInName[]> {
    return new WordTable(NAME, PUNCTUATION, (name) => this.#inName(name));
  }

  #makeRoom(): void {
    if (++this.#readings % MOST_READINGS !== 0) return;
    this.#names = this.#newTable();
    this.#reader = new WordReader(DEFAULT_LANGUAGE);
  }

  #inName(name: string): TermInName[] {
    if (name.length < 2 || name.length > LONGEST_NAME) return [];
    this.#makeRoom();
    const signed = name.startsWith('$') ? this.indexOf(name) : undefined;
    if (signed !== undefined) return [{ index: signed, start: 0, end: name.length }];
    const parts = splitIdentifier(name);
    const words = parts.map(({ start, end }) => this.#reader.wordOf(name.slice(start, end)));
    const found: TermInName[] = [];
    for (let from = 0; from < words.length; from++) {
      let inside = '';
      for (let to = from; to < Math.min(words.length, from + LONGEST_TERM); to++) {
        const index = this.#indexes.get(inside + words[to]!.keys.last);
        if (index !== undefined) found.push({ index, start: parts[from]!.start, end: parts[to]!.end });
        inside += words[to]!.keys.inside;
      }
    }
    return found;
  }
}
