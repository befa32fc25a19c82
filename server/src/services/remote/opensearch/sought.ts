/** What a query and the glossary look for, as a shared index holds it. */
import type { Term } from '../../../core/glossary/concept';
import type { Graph } from '../../../core/glossary/graph';
import { termsOf } from '../../../core/glossary/terms';
import { DEFAULT_LANGUAGE } from '../../../core/language/index';
import type { Language } from '../../../core/language/language';
import { languageOfWord } from '../../../core/language/scripts';
import { askedBy, sameAs } from '../../../core/search/asked';
import { isEveryday } from '../../../core/search/concept-scores';
import type { Query } from '../../../core/search/query';
import { queryConcepts } from '../../../core/search/query-concepts';
import { isFunctionWordIn, queryWords, type QueryWord } from '../../../core/search/query-words';
import { LONGEST_GAP } from '../../../core/search/search-index';
import { termWords } from '../../../core/search/term-phrase';
import { isUnspaced } from '../../../core/search/tokens';
import { overlaps } from '../../../core/text/span';
import { spellingKeys, stemKeys, written, type Run, type Slot } from './words';

/** Some words, with each way in which a file may hold them. */
export interface Wording {
  text: string;
  runs: Run[];
}

export interface SoughtWord extends Wording {
  weight: number;
}

/** The other terms of a concept that the query names. */
export interface StandIns {
  /** The words of the query that they may stand in for. */
  words: SoughtWord[];
  synonyms: Wording[];
  /** The other terms of a topic. */
  related: Wording[];
}

/** A term or a run of words. A file that holds it ranks above all that do not. */
export interface SoughtPhrase {
  typed: Wording;
  synonyms: Wording[];
  /** Whether it is all that the query says. */
  isWhole: boolean;
}

export interface Sought {
  words: SoughtWord[];
  /** Words that follow each other in the query. */
  pairs: Wording[];
  standIns: StandIns[];
  phrases: SoughtPhrase[];
  required: Wording[];
  excluded: Wording[];
  /** Whether a limit below left words or synonyms out. */
  isCut: boolean;
}

/** OpenSearch refuses a query of over 1,024 clauses, and each costs time on every shard. */
const MOST_WORDS = 32;
const MOST_TERMS = 8;
const MOST_OTHER_TERMS = 64;

/** `languages` are those of the index's files. */
export function soughtBy(query: Query, graph: Graph, languages: Language[]): Sought {
  const all = queryWords(query, languages).filter((word) => counts(word, languages));
  const keyOf = ({ word }: QueryWord): string => word.toLowerCase();
  const unique = [...new Map(all.map((word) => [keyOf(word), word])).values()];
  const words = new Map(unique.slice(0, MOST_WORDS).map((word) => [keyOf(word), soughtWord(word)]));
  const parts = all.filter(({ kind }) => kind === 'part').slice(0, MOST_WORDS);
  const inflected = ({ text }: { text: string }): Wording => inflectedWording(text, graph, languages);
  const exact = (texts: string[]): Wording[] =>
    texts.map((text) => exactWording(text, graph.language)).filter(({ runs }) => runs.length > 0);

  const { mentions } = queryConcepts(query, graph, languages);
  const named = mentions.slice(0, MOST_TERMS);
  const room = Math.floor(MOST_OTHER_TERMS / named.length);
  const telling = (terms: Term[]): Term[] => terms.filter((term) => isTelling(term, graph.language));
  const others = named.map(({ terms }) => {
    const synonyms = telling(terms.flatMap(sameAs));
    const related = telling(terms.flatMap(({ concept }) => termsOf(concept))).filter(
      (term) => ![...terms, ...synonyms].some(({ key }) => key === term.key),
    );
    return { synonyms, related: related.slice(0, Math.max(0, room - synonyms.length)) };
  });
  return {
    words: [...words.values()],
    pairs: parts.slice(1).flatMap((second, at) => pairOf(parts[at]!, second) ?? []),
    standIns: others.map(({ synonyms, related }, at) => ({
      words: [...new Set(all.flatMap((word) => (overlaps(word, named[at]!) && words.get(keyOf(word))) || []))],
      synonyms: synonyms.slice(0, room).map(inflected),
      related: related.map(inflected),
    })),
    phrases: askedBy(query, graph, named).map(({ spellings, synonyms, isWhole }) => ({
      typed: { text: spellings[0]!, runs: distinctRuns(spellings.flatMap((text) => inflected({ text }).runs)) },
      synonyms: telling(synonyms).slice(0, room).map(inflected),
      isWhole,
    })),
    required: exact(query.required.filter(({ regex }) => !regex).map(({ text }) => text)),
    excluded: exact(query.excluded),
    isCut:
      unique.length > MOST_WORDS ||
      named.length < mentions.length ||
      others.some(({ synonyms }) => synonyms.length > room),
  };
}

function isTelling(term: Term, language: Language): boolean {
  return termWords(term.text).length > 0 && !isEveryday(term, language) && !isFunctionWordIn(language, term.text);
}

/** Pages in every language quote English, so its function words say nothing in any. */
function counts(word: QueryWord, languages: Language[]): boolean {
  return languages.includes(DEFAULT_LANGUAGE) ? word.languages.includes(DEFAULT_LANGUAGE) : word.languages.length > 0;
}

function soughtWord(word: QueryWord): SoughtWord {
  return { text: word.word, weight: word.weight, runs: [stemsOf(word, word.languages)] };
}

function stemsOf({ word, letters = [word] }: QueryWord, languages: Language[]): Run {
  return letters.map((one) => distinct(languages.flatMap((language) => stemKeys(one, language))));
}

function pairOf(first: QueryWord, second: QueryWord): Wording | undefined {
  const between = second.position - first.position - (first.letters?.length ?? 1);
  const shared = first.languages.filter((language) => second.languages.includes(language));
  if (between < 0 || between >= LONGEST_GAP || shared.length === 0) return undefined;
  const runs = shared.map((one) => [...stemsOf(first, [one]), ...holes(between), ...stemsOf(second, [one])]);
  return { text: `${first.word} ${second.word}`, runs: distinctRuns(runs) };
}

function exactWording(text: string, language: Language): Wording {
  return wordingOf(text, (word) => spellingKeys(word, language));
}

/** With its plurals and, in the languages that inflect every word, its stems. In English "access" is no "accessibility". */
function inflectedWording(text: string, { language }: Graph, languages: Language[]): Wording {
  const inflecting = languages.filter(({ inflection }) => inflection);
  return wordingOf(text, (word) => {
    const plurals = isUnspaced(word) ? [] : language.pluralsOf(word.toLowerCase());
    const stems = inflecting.flatMap((one) => (languageOfWord(word, one) === one ? stemKeys(word, one) : []));
    return distinct([...[word, ...plurals].flatMap((form) => spellingKeys(form, language)), ...stems]);
  });
}

/** A file may write `SvelteKit` as two parts or as one. */
function wordingOf(text: string, slotOf: (word: string) => Slot): Wording {
  const words = termWords(text).map(({ word, gap }) => ({ slot: slotOf(word), gap }));
  const runs = [words.flatMap(({ slot, gap }) => [...holes(gap - 1), slot]), words.map(({ slot }) => slot)];
  return { text, runs: distinctRuns(runs).filter((run) => run.flat().length > 0) };
}

function holes(count: number): Run {
  return Array.from({ length: count }, () => []);
}

function distinct(keys: string[]): Slot {
  return [...new Set(keys)];
}

function distinctRuns(runs: Run[]): Run[] {
  return [...new Map(runs.map((run) => [written(run), run])).values()];
}
