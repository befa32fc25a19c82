import type { Language } from '../../language/language';
import { splitIdentifier } from '../../match/identifiers';
import { foldCase } from '../../text/fold';
import { WordTable } from '../../text/word-table';

const ONE_WORD = /^[A-Za-z][a-z]*$/;
const PART = /[\p{L}\d_][\p{L}\p{M}\d_]*/u.source;
/** A token takes in the signs that make it a path, a tag or a call, so that such a thing is skipped whole. */
const TOKEN = new RegExp(String.raw`[$@\\<{./]?${PART}(?:[-.:/'’=]${PART})*[(<[]?`, 'gu');
const PLAIN_WORD = /^\p{L}[\p{L}\p{M}\d_-]{0,40}$/u;

/** One word as it is written, in prose or as part of a name. */
export interface Word {
  text: string;
  lower: string;
  /** The same for all spellings that differ only in case. */
  id: number;
  /** In lower case. */
  singular: string;
  /** `lower` and `singular` in the spelling that all regions' forms of the word share. */
  keys: { inside: string; last: string };
  /** Whether it is a word that no term can contain, such as "the" or "very". */
  filler: boolean;
  generic: boolean;
  /** It says what part a type plays in a program, as "repository" does in `CargoRepository`. */
  role: boolean;
}

/** Reads each spelling once: a project says the same few thousand things over and over. */
export class WordReader {
  /** The tokens of prose. Each has its words, and its length without a possessive ending. */
  readonly tokens = new WordTable(TOKEN, ',;)', (token) => {
    const name = this.language.discovery.withoutPossessive(token);
    return { length: name.length, words: PLAIN_WORD.test(name) ? this.wordsOf(name) : [] };
  });
  readonly #names = new Map<string, Word[]>();
  readonly #words = new Map<string, Word>();
  #forms = 0;

  constructor(readonly language: Language) {}

  /** `creditNotes` and `credit-notes` are two words. A leading sign stays: `$state` is not "state". */
  wordsOf(name: string): Word[] {
    let words = this.#names.get(name);
    if (!words) this.#names.set(name, (words = this.#split(name)));
    return words;
  }

  wordsOfText(text: string): Word[] {
    const words: Word[] = [];
    for (const name of text.split(/\s+/)) for (const word of this.wordsOf(name)) words.push(word);
    return words;
  }

  wordOf(text: string): Word {
    const known = this.#words.get(text);
    if (known) return known;
    const lower = foldCase(text);
    if (lower === text) return this.#read(lower);
    const { id, singular, keys, filler, generic, role } = this.#words.get(lower) ?? this.#read(lower);
    const word = { text, id, lower, singular, keys, filler, generic, role };
    this.#words.set(text, word);
    return word;
  }

  #split(name: string): Word[] {
    if (ONE_WORD.test(name)) return [this.wordOf(name)];
    if (/^[$@+#]/.test(name)) {
      const lower = foldCase(name);
      const keys = { inside: lower, last: lower };
      return [{ text: name, id: 0, lower, singular: lower, keys, filler: false, generic: false, role: false }];
    }
    // `JavaScript` and `IDs` are not split, since the word lists have them whole.
    const { discovery } = this.language;
    const lower = foldCase(name);
    if (isFiller(lower, this.language) || [lower, lower.replace(/s$/, '')].some(discovery.isGeneric))
      return [this.wordOf(name)];
    return splitIdentifier(name).map(({ start, end }) => this.wordOf(name.slice(start, end)));
  }

  #read(lower: string): Word {
    const { commonSpellingOf, isGeneric, isRole } = this.language.discovery;
    const singular = this.language.singularOf(lower);
    const inside = commonSpellingOf(lower);
    const word = {
      text: lower,
      id: ++this.#forms,
      lower,
      singular,
      keys: { inside, last: singular === lower ? inside : commonSpellingOf(singular) },
      filler: isFiller(lower, this.language),
      generic: isGeneric(singular),
      role: isRole(singular),
    };
    this.#words.set(lower, word);
    return word;
  }
}

function isFiller(lower: string, { discovery }: Language): boolean {
  return lower.length < 2 || /^\d|'/.test(lower) || discovery.isFiller(lower);
}

/** The same for every spelling of a term: its case, its number, its region and how its words are joined do not matter. */
export function keyOf(words: readonly Word[]): string {
  let key = '';
  for (let index = 0; index < words.length - 1; index++) key += words[index]!.keys.inside;
  return key + (words.at(-1)?.keys.last ?? '');
}

export function isPlural({ lower, singular }: Word): boolean {
  return lower !== singular;
}
