/** Turns a query, with its synonyms from the glossary, into the wordings to look for in a shared index. */
import type { Term } from '../../../core/glossary/concept';
import type { Graph } from '../../../core/glossary/graph';
import { termsOf } from '../../../core/glossary/terms';
import { DEFAULT_LANGUAGE } from '../../../core/language/index';
import type { Language } from '../../../core/language/language';
import { askedBy, sameAs } from '../../../core/search/asked';
import { isEveryday } from '../../../core/search/concept-scores';
import type { Query } from '../../../core/search/query';
import { queryConcepts } from '../../../core/search/query-concepts';
import { excludedSpellings, isFunctionWordIn, queryWords, type QueryWord } from '../../../core/search/query-words';
import { overlaps } from '../../../core/text/span';
import { exactWording, pairWording, termWording, wordWording, type TermWording, type Wording } from './wordings';

export interface SoughtWord extends Wording {
  weight: number;
}

/** The other terms of a concept that the query names. */
export interface StandIns {
  /** The words of the query that these terms may replace. */
  words: SoughtWord[];
  synonyms: TermWording[];
  /** The concept's terms that are related to the query's term but do not mean the same. */
  related: TermWording[];
}

/** A term or a sequence of words. A file that contains it ranks above all that do not. */
export interface SoughtPhrase {
  spellings: Wording[];
  synonyms: Wording[];
  /** Whether it is all that the query says. */
  isWhole: boolean;
  /**
   * Its words, if it is not a term. A page whose title, path and headings have them ranks like a file with the phrase.
   */
  naming?: QueryWord[];
}

export interface Sought {
  words: SoughtWord[];
  /** Words that follow each other in the query. */
  pairs: Wording[];
  standIns: StandIns[];
  phrases: SoughtPhrase[];
  required: Wording[];
  excluded: Wording[];
  /** Whether words, synonyms or conditions had to be left out. */
  isCut: boolean;
}

/** OpenSearch refuses a query of over 1,024 clauses, and each costs time on every shard. */
const MOST_WORDS = 32;
const MOST_TERMS = 8;
/** The clauses allowed for all phrases of one kind. Each word of a phrase is a clause. */
const MOST_CLAUSES = 100;
/** Terms of one word share a clause, so this many cost as much as one word of a phrase. */
const WORDS_PER_CLAUSE = 3;

/** `languages` are those of the index's files, the commonest first. */
export function soughtBy(query: Query, graph: Graph, languages: Language[]): Sought {
  const all = queryWords(query, languages).filter((word) => isSearched(word, languages));
  const keyOf = ({ word }: QueryWord): string => word.toLowerCase();
  const unique = [...new Map(all.map((word) => [keyOf(word), word])).values()];
  const words = new Map(
    unique.slice(0, MOST_WORDS).map((word) => [keyOf(word), { ...wordWording(word), weight: word.weight }]),
  );
  const parts = all.filter(({ kind }) => kind === 'part').slice(0, MOST_WORDS);
  const asTerm = (text: string): TermWording => termWording(text, graph.language, languages);

  const { mentions } = queryConcepts(query, graph, languages);
  const named = mentions.slice(0, MOST_TERMS);
  const budgets = {
    terms: new ClauseBudget(),
    related: new ClauseBudget(),
    phrases: new ClauseBudget(),
    conditions: new ClauseBudget(),
  };
  const distinctive = (terms: Term[]): string[] =>
    terms.flatMap((term) => (isDistinctive(term, graph) ? term.text : []));
  const synonyms = named.map(({ terms }) => budgets.terms.take(distinctive(terms.flatMap(sameAs)), asTerm));
  budgets.related.left = budgets.terms.left;
  const standIns = named.map((mention, at): StandIns => {
    const same = new Set([...mention.terms, ...mention.terms.flatMap(sameAs)].map(({ key }) => key));
    const others = mention.terms.flatMap(({ concept }) => termsOf(concept)).filter(({ key }) => !same.has(key));
    return {
      words: [...new Set(all.flatMap((word) => (overlaps(word, mention) && words.get(keyOf(word))) || []))],
      synonyms: synonyms[at]!,
      related: budgets.related.take(distinctive(others), asTerm),
    };
  });
  const phrases = askedBy(query, graph, named).map((asked): SoughtPhrase => ({
    spellings: budgets.phrases.take(asked.spellings, asTerm),
    synonyms: asked.synonyms.length > 0 ? synonyms[named.findIndex(({ start }) => start === asked.start)]! : [],
    isWhole: asked.isWhole,
    naming: asked.isRun && parts.length > 1 ? parts : undefined,
  }));

  const quoted = query.required.flatMap(({ regex, text }) => (regex ? [] : text));
  const required = budgets.conditions.take(quoted, (text) => exactWording(text, graph.language));
  const excluded = budgets.conditions.take(excludedSpellings(query, graph.language), asTerm);
  return {
    words: [...words.values()],
    pairs: parts.slice(1).flatMap((second, at) => pairWording(parts[at]!, second) ?? []),
    standIns,
    phrases: phrases.filter(({ spellings }) => spellings.length > 0),
    required,
    excluded,
    isCut:
      unique.length > MOST_WORDS || named.length < mentions.length || budgets.terms.isFull || budgets.conditions.isFull,
  };
}

/** A budget of clauses. */
class ClauseBudget {
  left = MOST_CLAUSES;
  isFull = false;

  /** The wordings of as many of the texts as fit. A text with no words has none. */
  take<T extends Wording>(texts: string[], wordingOf: (text: string) => T): T[] {
    return [...new Set(texts)].flatMap((text) => {
      const wording = wordingOf(text);
      const cost = wording.runs.reduce((sum, { length }) => sum + (length > 1 ? length : 1 / WORDS_PER_CLAUSE), 0);
      const fits = cost <= this.left;
      if (fits) this.left -= cost;
      else this.isFull = true;
      return fits && cost > 0 ? [wording] : [];
    });
  }
}

/**
 * Whether to search for a word. Pages in every language quote English, so English function words are always dropped.
 */
function isSearched(word: QueryWord, languages: Language[]): boolean {
  return languages.includes(DEFAULT_LANGUAGE) ? word.languages.includes(DEFAULT_LANGUAGE) : word.languages.length > 0;
}

function isDistinctive(term: Term, { language }: Graph): boolean {
  return !isEveryday(term, language) && !isFunctionWordIn(language, term.text);
}
