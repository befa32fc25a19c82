import type { Language } from '../../language/language';
import { splitIdentifier } from '../../match/identifiers';
import { foldCase } from '../../text/fold';

/** One word as it is written, in prose or as part of a name. */
export interface Word {
  text: string;
  lower: string;
  /** In lower case. */
  singular: string;
  /** `lower` and `singular` in the spelling that all regions' forms of the word share. */
  keys: { inside: string; last: string };
  /** No term holds it. */
  filler: boolean;
  generic: boolean;
  /** It says what part a type plays in a program, as "repository" does in `CargoRepository`. */
  role: boolean;
}

/** Reads each spelling once: a project says the same few thousand things over and over. */
export class WordReader {
  readonly #names = new Map<string, Word[]>();
  readonly #words = new Map<string, Word>();
  readonly #forms = new Map<string, Pick<Word, 'singular' | 'keys'>>();

  constructor(private readonly language: Language) {}

  /** `creditNotes` and `credit-notes` are two words. A leading sign stays: `$state` is not "state". */
  wordsOf(name: string): Word[] {
    let words = this.#names.get(name);
    if (!words) this.#names.set(name, (words = this.#split(name)));
    return words;
  }

  wordsOfText(text: string): Word[] {
    return text.split(/\s+/).flatMap((name) => this.wordsOf(name));
  }

  wordOf(text: string): Word {
    let word = this.#words.get(text);
    if (!word) this.#words.set(text, (word = this.#read(text)));
    return word;
  }

  #split(name: string): Word[] {
    if (/^[$@+#]/.test(name)) {
      const lower = foldCase(name);
      const keys = { inside: lower, last: lower };
      return [{ text: name, lower, singular: lower, keys, filler: false, generic: false, role: false }];
    }
    // `JavaScript` and `IDs` are in the lists whole.
    const whole = this.wordOf(name);
    if (whole.generic || whole.filler) return [whole];
    return splitIdentifier(name).map(({ start, end }) => this.wordOf(name.slice(start, end)));
  }

  #read(text: string): Word {
    const lower = foldCase(text);
    const { discovery } = this.language;
    if (!this.#forms.has(lower)) {
      const singular = this.language.singularOf(lower);
      const keys = { inside: discovery.commonSpellingOf(lower), last: discovery.commonSpellingOf(singular) };
      this.#forms.set(lower, { singular, keys });
    }
    const { singular, keys } = this.#forms.get(lower)!;
    const filler = lower.length < 2 || /^\d|'/.test(lower) || discovery.isFiller(lower);
    return { text, lower, singular, keys, filler, generic: discovery.isGeneric(singular), role: discovery.isRole(singular) };
  }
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
