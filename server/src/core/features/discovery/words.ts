import { FILLER_WORDS, GENERIC_WORDS } from '../../language/english/common-words';
import { isDictionaryWord } from '../../language/english/dictionary';
import { isFunctionWord, pluralsOf } from '../../language/english/grammar';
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
    if (!singular) this.#singulars.set(lower, (singular = singularOf(lower)));
    const isAdverb = lower.endsWith('ly') && isDictionaryWord(lower) && isDictionaryWord(lower.slice(0, -2));
    const filler =
      lower.length < 2 || /^\d|'/.test(lower) || isAdverb || isFunctionWord(lower) || FILLER_WORDS.has(lower);
    const generic = [singular, singular.replace(/\d+$/, '')].some((word) => GENERIC_WORDS.has(word));
    return { text, lower, singular, filler, generic: generic || FILLER_WORDS.has(singular) };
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

function singularOf(word: string): string {
  if (word === 'children') return 'child';
  if (!word.endsWith('s') || word.length < 3) return word;
  const singulars = [word.slice(0, -1), word.slice(0, -2), word.replace(/ies$/, 'y')].filter((singular) =>
    pluralsOf(singular).includes(word),
  );
  return singulars.find(isDictionaryWord) ?? (isDictionaryWord(word) ? word : (singulars[0] ?? word));
}
