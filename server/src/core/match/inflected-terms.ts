/** Finds terms word by word, in a language in which each word may change its ending. */
import { LRUCache } from 'lru-cache';
import type { Term } from '../glossary/concept';
import type { Inflection, Language } from '../language/language';
import { byWord } from '../text/by-word';
import { isAcronym } from '../text/fold';
import type { Span } from '../text/span';
import { jointBetween, phrasesOf, wordsIn, type Phrase } from './phrase-words';

/** The same as a `TermMatch`. One with no terms is a match of an ignored term. */
interface Match extends Span {
  terms: readonly Term[];
  inflected: boolean;
}

interface Entry extends Phrase {
  /** Undefined for an ignored term. */
  term: Term | undefined;
  keys: string[][];
}

/** The key of the second word, for a term that has only one. */
const NO_WORD = '';
/** An edit leaves most paragraphs as they were, so their matches are kept, up to this many characters of them. */
const MOST_REMEMBERED = 500_000;

export class InflectedTerms {
  /** The entries by a key of their first word, then by a key of their second. */
  readonly #entries = new Map<string, Map<string, Entry[]>>();
  readonly #knownKeys = new Set<string>();
  readonly #found = new LRUCache<string, Match[]>({
    maxSize: MOST_REMEMBERED,
    sizeCalculation: (_, text) => text.length + 20,
  });
  /** The keys of a written word, leaving out those that no term has. */
  readonly #keysOf: (word: string) => string[];

  constructor(
    terms: readonly Term[],
    ignored: readonly string[],
    private readonly language: Language,
    private readonly inflection: Inflection,
  ) {
    const keysOfListed = [false, true].map((isPhrase) =>
      [false, true].map((isAvoided) => byWord((word) => inflection.keysOfListed(word, { isPhrase, isAvoided }))),
    );
    const add = (text: string, term: Term | undefined): void => {
      for (const phrase of phrasesOf(text)) {
        const keysOf = keysOfListed[Number(phrase.words.length > 1)]![Number(term?.kind === 'avoided')]!;
        this.#add({ ...phrase, term, keys: phrase.words.map((word) => keysOf(word)) });
      }
    };
    for (const term of terms) add(term.text, term);
    for (const text of ignored) add(text, undefined);
    this.#keysOf = byWord((word) => inflection.keysOfWritten(word).filter((key) => this.#knownKeys.has(key)));
  }

  /** Finds the terms in any of their forms. `findListed` finds them as they are listed. */
  find(text: string, from: number, to: number, findListed: (text: string) => Match[]): Match[] {
    let matches = this.#found.get(text.slice(from, to));
    if (!matches) {
      // A copy, since a slice would keep its whole document alive.
      const passage = structuredClone(text.slice(from, to));
      this.#found.set(passage, (matches = this.#addTo(findListed(passage), passage)));
    }
    return matches.map(({ start, end, terms, inflected }) => ({
      start: from + start,
      end: from + end,
      terms,
      inflected,
    }));
  }

  /** Adds the inflected matches to the exact ones, leftmost-longest. In a tie the exact match wins. */
  #addTo(exact: Match[], text: string): Match[] {
    const words = wordsIn(text);
    const keys = words.map(({ start, end }) => this.#keysOf(text.slice(start, end)));
    const matches: Match[] = [];
    let next = 0;
    let done = 0;
    const takeExactUpTo = (offset: number): void => {
      for (; next < exact.length && exact[next]!.start < offset; next++)
        if (exact[next]!.start >= done) done = matches[matches.push(exact[next]!) - 1]!.end;
    };
    for (let index = 0; index < words.length; index++) {
      if (keys[index]!.length === 0) continue;
      const { start } = words[index]!;
      takeExactUpTo(start);
      const match = start >= done && this.#longestAt(text, words, keys, index);
      if (!match || (exact[next]?.start === start && exact[next]!.end >= match.end)) continue;
      matches.push(match);
      done = match.end;
    }
    takeExactUpTo(Infinity);
    return matches;
  }

  #add(entry: Entry): void {
    for (const key of entry.keys.flat()) this.#knownKeys.add(key);
    for (const first of entry.keys[0]!) {
      const bySecond = this.#entries.get(first) ?? new Map<string, Entry[]>();
      this.#entries.set(first, bySecond);
      for (const second of entry.keys[1] ?? [NO_WORD]) {
        if (bySecond.has(second)) bySecond.get(second)!.push(entry);
        else bySecond.set(second, [entry]);
      }
    }
  }

  #longestAt(text: string, words: Span[], keys: string[][], first: number): Match | undefined {
    const fits = (entry: Entry): boolean =>
      entry.keys.every(
        (listed, at) =>
          keys[first + at]?.some((key) => listed.includes(key)) &&
          (at === 0 || entry.joints[at - 1]!.includes(jointBetween(text, words[first + at - 1]!, words[first + at]!))),
      ) && this.#keepsCapitals(entry, text.slice(words[first]!.start, words[first]!.end));
    const seconds = [NO_WORD, ...(keys[first + 1] ?? [])];
    const found = keys[first]!.flatMap((key) =>
      seconds.flatMap((second) => this.#entries.get(key)?.get(second)?.filter(fits) ?? []),
    );
    if (found.length === 0) return undefined;
    const length = found.reduce((most, { words }) => Math.max(most, words.length), 0);
    const written = words.slice(first, first + length).map(({ start, end }) => text.slice(start, end));
    const longest = [...new Set(found)].filter((entry) => entry.words.length === length);
    const [start, end] = [words[first]!.start, words[first + length - 1]!.end];
    return { start, end, ...this.#readingOf(longest, written, text.slice(start, end).normalize()) };
  }

  /**
   * Whether the written capitals suit the term. `IT` is not "it", "HTTPS" is no form of `HTTP`, and a function word is
   * a term only as the glossary writes it.
   */
  #keepsCapitals({ words }: Entry, written: string): boolean {
    if (words.length > 1) return true;
    const listed = words[0]!;
    if (isAcronym(listed)) return written.startsWith(listed) && !isAcronym(written);
    return written === listed || !this.language.isFunctionWord(this.inflection.fold(written));
  }

  #readingOf(entries: Entry[], words: string[], written: string): Pick<Match, 'terms' | 'inflected'> {
    const { fold } = this.inflection;
    const spellingOf = (phrase: string[]): string => phrase.map((word) => fold(word)).join(' ');
    const uninflected = entries.filter((entry) => spellingOf(entry.words) === spellingOf(words));
    const closest = uninflected.length > 0 ? uninflected : entries;
    if (closest.some(({ term }) => !term)) return { terms: [], inflected: false };
    const preferred = closest.filter(({ term }) => term!.kind !== 'avoided');
    // A preferred term wins over an avoided one, unless the two differ only in spelling and the text is spelt like the
    // avoided one.
    const avoided = closest.filter(
      (entry) =>
        entry.term!.kind === 'avoided' &&
        preferred.every(
          (other) =>
            spellingOf(other.words) === spellingOf(entry.words) &&
            sharedLength(entry.term!.text, written) > sharedLength(other.term!.text, written),
        ),
    );
    const terms = (avoided.length > 0 ? avoided : preferred).map(({ term }) => term!);
    const byConcept = new Map(terms.toReversed().map((term) => [term.concept, term]));
    return { terms: [...byConcept.values()].reverse(), inflected: uninflected.length === 0 };
  }
}

/**
 * The length of the common start of two words. The case of the first letter depends on the sentence, and does not
 * count.
 */
function sharedLength(listed: string, written: string): number {
  if (listed[0]!.toLowerCase() !== written[0]!.toLowerCase()) return 0;
  let length = 1;
  while (length < listed.length && listed[length] === written[length]) length++;
  return length;
}
