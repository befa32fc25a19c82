/** A language's `Description`, compiled into sets and tables for look-up. */
import { byWord } from '../../text/by-word';
import { isSpaceAt, isWordAt } from '../../text/characters';
import { wordSet } from '../../text/fold';
import { groupedBy } from '../../text/groups';
import { Endings } from '../endings';
import { MARKUP, type Place } from '../language';
import type { Description } from './description';
import { opensSentence } from './sentence';

const REACH = 40;

export class Grammar {
  readonly nouns: Endings;
  readonly verbs: Endings;
  readonly plainPlurals: Endings;
  readonly lookalikes: Endings;
  readonly functionWords: ReadonlySet<string>;
  readonly wordsOfTheirOwn: ReadonlySet<string>;
  readonly #determiners: ReadonlySet<string>;
  readonly #beforeVerbs: ReadonlySet<string>;
  readonly #afterCommands: ReadonlySet<string>;
  readonly #auxiliaries: ReadonlySet<string>;
  readonly #homographs: ReadonlySet<string>;
  readonly #beforeHomographs: ReadonlySet<string>;
  /** The idioms, by their first word. */
  readonly #idioms: Map<string, string[][]>;
  readonly #optionalLetters: Pairs;
  readonly #spellings: Pairs;

  constructor(readonly description: Description) {
    this.nouns = new Endings(description.nouns, description.unchangedStems);
    this.verbs = new Endings(description.verbs, description.unchangedVerbStems ?? description.unchangedStems);
    this.plainPlurals = new Endings(description.plainPlurals ?? '');
    this.lookalikes = new Endings(description.lookalikes ?? '', description.unchangedStems);
    this.#optionalLetters = pairsIn(description.optionalLetters);
    this.#spellings = pairsIn(description.spellings);
    const folded = (list?: string): ReadonlySet<string> => (list ? wordSet(`${list} ${this.fold(list)}`) : new Set());
    this.functionWords = folded(description.functionWords);
    this.wordsOfTheirOwn = folded(description.wordsOfTheirOwn);
    this.#determiners = folded(description.determiners);
    this.#beforeVerbs = folded(description.beforeVerbs);
    this.#afterCommands = folded(description.afterCommands);
    this.#auxiliaries = folded(description.participles?.auxiliaries);
    this.#homographs = folded(description.homographs?.words);
    this.#beforeHomographs = folded(description.homographs?.after);
    const idioms = description.idioms?.split(/,\s*/).map((idiom) => idiom.split(' ')) ?? [];
    this.#idioms = groupedBy(idioms, ([first]) => first!);
  }

  readonly lowerCase = (text: string): string => text.toLocaleLowerCase(this.description.code);

  readonly upperCase = (text: string): string => text.toLocaleUpperCase(this.description.code);

  readonly capitalize = (text: string): string =>
    this.description.capitalize?.(text) ?? text.replace(/^\p{Ll}/u, this.upperCase);

  readonly fold: (word: string) => string = byWord((word) =>
    replacing(this.lowerCase(word.normalize()), this.#optionalLetters),
  );

  /** A key that all spellings of a word share, with or without hyphens and spaces. */
  skeletonOf(words: string): string {
    return replacing(this.fold(words), this.#spellings).replace(/[\s\-\u2010\u2011]/g, '');
  }

  /** The previous word as written, or '' if anything but a space, markup or an apostrophe comes between. */
  wordBefore({ text, start }: Place): string {
    const limit = Math.max(0, start - REACH);
    let end = start;
    if (text[end - 1] === "'" || text[end - 1] === '’') end--;
    else while (end > limit && (isSpaceAt(text, end - 1) || text[end - 1] === MARKUP)) end--;
    let first = end;
    while (first > limit && isWordAt(text, first - 1)) first--;
    return text.slice(first, end);
  }

  /** The next word as written, or '' if anything but a space or markup comes between. */
  wordAfter({ text, end }: Place): string {
    return /^[\s\u200b]+([\p{L}\p{M}\d]+)/u.exec(text.slice(end, end + REACH))?.[1] ?? '';
  }

  readonly followsDeterminer = (place: Place): boolean => this.#determiners.has(this.fold(this.wordBefore(place)));

  standsAsVerb(place: Place): boolean {
    return this.#beforeVerbs.has(this.fold(this.wordBefore(place)));
  }

  /** Whether the word is a command that opens a sentence: "Buchen Sie", "Teile die Datei". */
  standsAsCommand(place: Place): boolean {
    return this.#afterCommands.has(this.fold(this.wordAfter(place))) && opensSentence(place);
  }

  standsAsParticiple(place: Place): boolean {
    const ending = this.description.participles?.ending;
    return this.#auxiliaries.has(this.fold(this.wordBefore(place))) && ending!.test(writtenAt(place));
  }

  /** Whether it is a homograph, with no sign that the noun is meant. */
  standsAsHomograph(place: Place): boolean {
    if (!this.#homographs.has(this.fold(writtenAt(place))) || place.isTitle) return false;
    const before = this.fold(this.wordBefore(place));
    return (
      !this.#determiners.has(before) && !this.#beforeHomographs.has(before) && before + this.wordAfter(place) !== ''
    );
  }

  isInIdiom(place: Place): boolean {
    const word = this.fold(writtenAt(place));
    const isIdiom = (first: string, second: string): boolean =>
      this.#idioms
        .get(first)
        ?.some(([, own]) => (own!.endsWith('*') ? second.startsWith(own!.slice(0, -1)) : second === own)) ?? false;
    return isIdiom(this.fold(this.wordBefore(place)), word) || isIdiom(word, this.fold(this.wordAfter(place)));
  }
}

export function writtenAt({ text, start, end }: Place): string {
  return text.slice(start, end).normalize();
}

/** Whether the first letter is a capital, and no other is. */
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
