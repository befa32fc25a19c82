/** A description, read into the form in which it is asked. */
import { wordSet } from '../../text/fold';
import { Endings } from '../endings';
import type { Place } from '../language';
import type { Description } from './description';

const WORD_BEFORE = /([\p{L}\p{M}]+)(?:['’]|[\s\u200b]+)$/u;
const REACH = 40;

export class Grammar {
  readonly nouns: Endings;
  readonly verbs: Endings;
  readonly functionWords: ReadonlySet<string>;
  readonly wordsOfTheirOwn: ReadonlySet<string>;
  readonly #determiners: ReadonlySet<string>;
  readonly #beforeVerbs: ReadonlySet<string>;
  readonly #idioms: ReadonlySet<string>;
  readonly #optionalLetters: Pairs;
  readonly #spellings: Pairs;

  constructor(readonly description: Description) {
    this.nouns = new Endings(description.nouns, description.unchangedStems);
    this.verbs = new Endings(description.verbs, description.unchangedStems);
    this.#optionalLetters = pairsIn(description.optionalLetters);
    this.#spellings = pairsIn(description.spellings);
    const folded = (list: string): ReadonlySet<string> => wordSet(`${list} ${this.fold(list)}`);
    this.functionWords = folded(description.functionWords);
    this.wordsOfTheirOwn = folded(description.wordsOfTheirOwn);
    this.#determiners = folded(description.determiners);
    this.#beforeVerbs = folded(description.beforeVerbs);
    this.#idioms = new Set(description.idioms?.split(/,\s*/));
  }

  readonly lowerCase = (text: string): string => text.toLocaleLowerCase(this.description.code);

  readonly upperCase = (text: string): string => text.toLocaleUpperCase(this.description.code);

  readonly capitalize = (text: string): string =>
    this.description.capitalize?.(text) ?? text.replace(/^\p{Ll}/u, this.upperCase);

  readonly fold = (word: string): string => replacing(this.lowerCase(word.normalize()), this.#optionalLetters);

  /** The same for all the spellings of one word, with or without its hyphens and spaces. */
  skeletonOf(words: string): string {
    return replacing(this.fold(words), this.#spellings).replace(/[\s\-\u2010\u2011]/g, '');
  }

  /** As it is written. Empty if anything but a space, markup or an apostrophe stands between. */
  wordBefore({ text, start }: Place): string {
    return WORD_BEFORE.exec(text.slice(Math.max(0, start - REACH), start))?.[1] ?? '';
  }

  readonly followsDeterminer = (place: Place): boolean => this.#determiners.has(this.fold(this.wordBefore(place)));

  standsAsVerb(place: Place): boolean {
    return this.#beforeVerbs.has(this.fold(this.wordBefore(place)));
  }

  isInIdiom(place: Place): boolean {
    return this.#idioms.has(this.fold(`${this.wordBefore(place)} ${writtenAt(place)}`));
  }
}

export function writtenAt({ text, start, end }: Place): string {
  return text.slice(start, end).normalize();
}

/** Whether it has a capital, and no more than a sentence or a title would give it. */
export function isCapitalised(word: string): boolean {
  return /^\p{Lu}[\p{Ll}\p{M}]+$/u.test(word);
}

type Pairs = [from: string, to: string][];

function pairsIn(list = ''): Pairs {
  return (list.match(/\S+/g) ?? []).map((pair) => pair.split('=') as [string, string]);
}

function replacing(text: string, pairs: Pairs): string {
  return pairs.reduce((result, [from, to]) => result.replaceAll(from, to), text);
}
