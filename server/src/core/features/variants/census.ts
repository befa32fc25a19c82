/** The first pass over one language's prose, which finds the words that may be spelt in several ways. */
import type { Language } from '../../language/language';
import { variantRulesOf } from '../../language/variants/index';
import { groupedBy } from '../../text/groups';
import type { Prose } from './kept-prose';
import { lettersOf, WordReader, type Word } from './words';

/**
 * Pairs of words are too many to keep, so each only sets one of these bits. A collision costs time, but changes no
 * result.
 */
const PAIR_BITS = 2 ** 25;

export class Census {
  readonly reader: WordReader;
  /** How much its pages hold, in characters. */
  size = 0;
  #pairs: Uint8Array | undefined;

  constructor(readonly language: Language) {
    this.reader = new WordReader(variantRulesOf(language));
  }

  read(prose: Prose): void {
    for (const { start, end, isComment } of prose.blocks) if (!isComment) this.size += end - start;
    this.reader.read(prose, (key, _start, _end, _block, isPair) => {
      if (isPair) (this.#pairs ??= new Uint8Array(PAIR_BITS / 8))[(key % PAIR_BITS) >> 3]! |= 1 << (key & 7);
    });
  }

  /** The keys that the second pass must examine. It yields after each. */
  *candidates(): Generator<void, Set<number>> {
    const keys = new Set<number>();
    for (const [key, words] of groupedBy(this.reader.words, ({ key }) => key)) {
      if (this.#wasPair(key) || this.#differ(words)) keys.add(key);
      yield;
    }
    return keys;
  }

  #wasPair(key: number): boolean {
    return ((this.#pairs?.[(key % PAIR_BITS) >> 3] ?? 0) & (1 << (key & 7))) !== 0;
  }

  /** Whether they differ in more than their endings, and the capitals that any ordinary word may have. */
  #differ(words: Word[]): boolean {
    if (words.length < 2) return false;
    const { commonSpellingOf, judgesLowerCase } = this.reader.rules;
    const shapeOf = ({ text }: Word): string => {
      const letters = lettersOf(text);
      const isCommon = commonSpellingOf(letters) === letters;
      if (letters === text && isCommon) return '';
      const isWord = this.language.isDictionaryWord(letters) && !/\p{Ll}\p{Lu}/u.test(text);
      const capitals = isWord ? '' : text.slice(judgesLowerCase ? 0 : 1).replace(/\P{Lu}/gu, '');
      const marks = text.replace(/[^-.]/g, '');
      return `${marks && text.search(/[-.]/)}${marks}${capitals}${isCommon ? '' : '*'}`;
    };
    return new Set(words.map(shapeOf)).size > 1;
  }
}
