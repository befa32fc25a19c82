import { DEFAULT_LANGUAGE } from '../../language/index';
import { splitIdentifier } from '../../match/identifiers';
import { forEachWord, type Span } from '../../text/span';
import { keyOf, WordReader } from './words';

const NAME = /[$\p{L}_][\p{L}\p{M}\d_]{1,200}/gu;
const MOST_READINGS = 100_000;
const LONGEST_TERM = 5;

/** `index` says which term it is. */
export interface TermInName extends Span {
  index: number;
}

/** Knows some terms in any case and number, however their words are joined. Names in code are read as English. */
export class TermKeys {
  readonly #indexes = new Map<string, number>();
  readonly #names = new Map<string, TermInName[]>();
  #reader: WordReader;
  #readings = 0;

  /** Each term is given in all its wordings. `reader` is of English, and may know many words already. */
  constructor(terms: string[][], reader: WordReader) {
    this.#reader = reader;
    terms.forEach((wordings, index) => {
      for (const key of wordings.map((wording) => this.#keyOf(wording)))
        if (key && !this.#indexes.has(key)) this.#indexes.set(key, index);
    });
  }

  /** Which term all of the text is. */
  indexOf(text: string): number | undefined {
    return this.#indexes.get(this.#keyOf(text));
  }

  /** `creditNoteTotal` holds both "credit note" and "note". */
  inNames(text: string, code: readonly Span[]): TermInName[] {
    const found: TermInName[] = [];
    for (const span of code) {
      forEachWord(text, span, NAME, (name, at) => {
        for (const { index, start, end } of this.#names.get(name) ?? this.#learn(name))
          found.push({ index, start: at + start, end: at + end });
      });
    }
    return found;
  }

  #keyOf(text: string): string {
    return keyOf(this.#reader.wordsOfText(this.#toRemember(text)));
  }

  #learn(written: string): TermInName[] {
    const name = this.#toRemember(written);
    const found = this.#inName(name);
    this.#names.set(name, found);
    return found;
  }

  /** Makes room, and a copy, since a slice would keep its whole document alive. */
  #toRemember(text: string): string {
    if (++this.#readings % MOST_READINGS === 0) {
      this.#names.clear();
      this.#reader = new WordReader(DEFAULT_LANGUAGE);
    }
    return ` ${text}`.slice(1);
  }

  #inName(name: string): TermInName[] {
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
