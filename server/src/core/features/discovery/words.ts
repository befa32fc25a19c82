import type { Language } from '../../language/language';
import { splitIdentifier } from '../../match/identifiers';
import { foldCase } from '../../text/fold';

/** One word as it is written, in prose or as part of a name. */
export interface Word {
  text: string;
  lower: string;
  /** In lower case. */
  singular: string;
  /** No term holds it. */
  filler: boolean;
  generic: boolean;
}

/** Reads each spelling once: a project says the same few thousand things over and over. */
export class WordReader {
  readonly #names = new Map<string, Word[]>();
  readonly #singulars = new Map<string, string>();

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

  #split(name: string): Word[] {
    if (/^[$@+#]/.test(name)) {
      const lower = foldCase(name);
      return [{ text: name, lower, singular: lower, filler: false, generic: false }];
    }
    // `JavaScript` and `IDs` are in the lists whole.
    const whole = this.#read(name);
    if (whole.generic || whole.filler) return [whole];
    return splitIdentifier(name).map(({ start, end }) => this.#read(name.slice(start, end)));
  }

  #read(text: string): Word {
    const lower = foldCase(text);
    let singular = this.#singulars.get(lower);
    if (!singular) this.#singulars.set(lower, (singular = this.language.singularOf(lower)));
    const { discovery } = this.language;
    const filler = lower.length < 2 || /^\d|'/.test(lower) || discovery.isFiller(lower);
    return { text, lower, singular, filler, generic: discovery.isGeneric(singular) };
  }
}

/** The same for every spelling of a term: its case, its number, and how its words are joined do not matter. */
export function keyOf(words: readonly Word[]): string {
  let key = '';
  for (let index = 0; index < words.length - 1; index++) key += words[index]!.lower;
  return key + (words.at(-1)?.singular ?? '');
}

export function isPlural({ lower, singular }: Word): boolean {
  return lower !== singular;
}
