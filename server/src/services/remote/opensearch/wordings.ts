/** The ways in which a shared index may hold a word, a phrase or a term. */
import type { Language } from '../../../core/language/language';
import { languageOfWord } from '../../../core/language/scripts';
import type { QueryWord } from '../../../core/search/query-words';
import { LONGEST_GAP } from '../../../core/search/search-index';
import { termWords } from '../../../core/search/term-phrase';
import { isUnspaced } from '../../../core/search/tokens';
import { spellingKeys, stemKeys, written, type Run, type Slot } from './words';

export interface Wording {
  text: string;
  /** A file matches the wording if it contains any of these runs. */
  runs: Run[];
}

export interface TermWording extends Wording {
  /** The stems, which are used for scoring, since only stems carry the extra weight of a title, a path or a heading. */
  stems: Run;
}

/** A pair of words needs a separate phrase for each language, so only the commonest languages get one. */
const MOST_PAIR_LANGUAGES = 3;

/** Matches any form of a word. */
export function wordWording(word: QueryWord): Wording {
  return { text: word.word, runs: [stemsOf(word, word.languages)] };
}

/** Matches two words at the same distance as in the query. */
export function pairWording(first: QueryWord, second: QueryWord): Wording | undefined {
  const between = second.position - first.position - (first.letters?.length ?? 1);
  const shared = first.languages.filter((language) => second.languages.includes(language));
  if (between < 0 || between >= LONGEST_GAP || shared.length === 0) return undefined;
  const runs = shared.map((one) => [...stemsOf(first, [one]), ...holes(between), ...stemsOf(second, [one])]);
  return { text: `${first.word} ${second.word}`, runs: distinctRuns(runs).slice(0, MOST_PAIR_LANGUAGES) };
}

/** Matches the exact words. A file may write `SvelteKit` as two parts, or in lower case as one. */
export function exactWording(text: string, language: Language): Wording {
  const runs = [text, text.toLowerCase()].map((one) => runOf(one, (word) => spellingKeys(word, language)));
  return { text, runs: distinctRuns(runs) };
}

/** Matches the text as part of a longer identifier: `SvelteKit` in `useSvelteKit`. */
export function partsWording(text: string, language: Language): Wording {
  return { text, runs: distinctRuns([runOf(text, (word) => spellingKeys(word, language), true)]) };
}

/**
 * Matches the exact words or one of `forms`, with their endings in a language that inflects every word. It uses no
 * stems.
 */
export function inflectedWording(text: string, forms: string[], language: Language): Wording {
  const withEndings = (word: string): Slot =>
    [
      word,
      ...(language.isFunctionWord(word.toLowerCase()) ? [] : (language.inflection?.formsOfNoun(word) ?? [])),
    ].flatMap((form) => spellingKeys(form, language));
  const runs = [text, ...forms].flatMap((form) => exactWording(form, language).runs);
  return { text, runs: distinctRuns([...runs, runOf(text, withEndings)]) };
}

/**
 * Matches a term in the singular or the plural, or in any form if its language inflects every word. `languages` are
 * those of the index.
 */
export function termWording(text: string, ofGlossary: Language, languages: Language[]): TermWording {
  const isPhrase = termWords(text).length > 1;
  const inflecting = languages.filter(({ inflection }) => inflection);
  // English uses plurals and not stems, since the stem of "accessibility" would match every "access".
  const formsOf = (word: string): Slot => {
    if (isUnspaced(word)) return spellingKeys(word, ofGlossary);
    const lower = word.toLowerCase();
    const forms = [word, isPhrase ? ofGlossary.singularOf(lower) : word, ...ofGlossary.pluralsOf(lower)];
    return [
      ...forms.flatMap((form) => spellingKeys(form, ofGlossary)),
      ...inflecting.flatMap((one) => (languageOfWord(word, one) === one ? stemKeys(word, one) : [])),
    ];
  };
  return {
    text,
    runs: distinctRuns([runOf(text, formsOf), runOf(text, formsOf, true), runOf(text.toLowerCase(), formsOf)]),
    stems: runOf(text, (word) => (isPhrase ? [ofGlossary] : languages).flatMap((one) => stemKeys(word, one))),
  };
}

/** The same runs, with all one-word runs joined into a single slot. */
export function merged(runs: Run[]): Run[] {
  const words = runs.flatMap((run) => (run.length === 1 ? run[0]! : []));
  return distinctRuns([[[...new Set(words)]], ...runs.filter(({ length }) => length > 1)]);
}

function stemsOf({ word, letters = [word] }: QueryWord, languages: Language[]): Run {
  return letters.map((one) => [...new Set(languages.flatMap((language) => stemKeys(one, language)))]);
}

function runOf(text: string, keysOf: (word: string) => string[], inParts = false): Run {
  return termWords(text, inParts).flatMap(({ word, gap }, at) => [
    ...holes(at > 0 ? gap - 1 : 0),
    [...new Set(keysOf(word))],
  ]);
}

function holes(count: number): Run {
  return Array.from({ length: count }, () => []);
}

function distinctRuns(runs: Run[]): Run[] {
  return [...new Map(runs.map((run) => [written(run), run])).values()].filter((run) => run.flat().length > 0);
}
