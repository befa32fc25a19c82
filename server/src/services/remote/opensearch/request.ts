/** The body of a search. */
import { DEFAULT_LANGUAGE } from '../../../core/language/index';
import type { Language } from '../../../core/language/language';
import type { Query } from '../../../core/search/query';
import { anyOf, bestOf, fixedScore, holding, type Clause } from './clauses';
import { filtersOf } from './filters';
import type { Sought, SoughtPhrase, StandIns, Wording } from './sought';

const K = (n: string, d: number): number => Number(process.env[n] ?? d);
const MOST_PASSAGES = 4;

const LESSER_WEIGHT = 0.15;
const TEST_WEIGHT = 0.5;
/** More than a word and its pair can score, however rare they are. */
const LEAD_PER_WORD = 250;

export function searchBody(query: Query, sought: Sought, languages: Language[]): object {
  const { wanted, unwanted } = filtersOf(query);
  const asksForTests = [DEFAULT_LANGUAGE, ...languages].some(({ search }) => search.asksForTests(query.text));
  const replaceable = new Set(sought.standIns.flatMap(({ words }) => words));
  const scores = anyOf([
    ...sought.words.filter((word) => !replaceable.has(word)).map((word) => scored(word, word.weight)),
    ...sought.pairs.map((pair) => scored(pair, K('PAIR', 0.8))),
    ...sought.standIns.map(wordsOrStandIn),
  ]);
  const weights = { generated: LESSER_WEIGHT, test: asksForTests ? 1 : TEST_WEIGHT };
  const functions = Object.entries(weights).map(([kind, weight]) => ({ filter: { term: { kind } }, weight }));
  const lead = K('LEAD', LEAD_PER_WORD) * sought.words.length;
  const bool = {
    must: { function_score: { query: scores, functions } },
    should: sought.phrases.flatMap((phrase) => leadsOf(phrase, lead)),
    filter: [...wanted, ...sought.required.map((one) => scored(one))],
    must_not: [...unwanted, ...sought.excluded.map((one) => scored(one))],
  };
  return {
    query: { bool },
    _source: ['repo', 'path', 'url', 'title', 'language', 'opening'],
    highlight: bestPassages(sought),
  };
}

function scored({ runs }: Wording, weight = 1): Clause {
  return bestOf(runs.map((run) => holding(run, weight)));
}

/** A term's own words, or else the best that another term can do in their place. */
function wordsOrStandIn({ words, synonyms, related }: StandIns): Clause {
  return bestOf([
    ...(words.length > 0 ? [anyOf(words.map((word) => scored(word, word.weight)))] : []),
    ...synonyms.map((one) => scored(one, K('SYN', 0.6))),
    ...related.map((one) => scored(one, K('REL', 0.1))),
  ]);
}

function leadsOf({ typed, synonyms, isWhole }: SoughtPhrase, lead: number): Clause[] {
  const held = fixedScore(anyOf([typed, ...synonyms].map((one) => scored(one))), lead);
  return isWhole && synonyms.length > 0 ? [held, fixedScore(scored(typed), lead)] : [held];
}

/** Asks for the passages of a long file that show most. They are only stored, so OpenSearch reads them for each hit. */
function bestPassages(sought: Sought): object {
  const { words, standIns, required } = sought;
  const analyzer = 'passages';
  const phrases = [
    ...required,
    ...sought.phrases.map(({ typed }) => typed),
    ...standIns.flatMap(({ synonyms, related }) => [...synonyms, ...related]),
  ];
  const should = [
    ...words.map(({ text, weight }) => ({ match: { words: { query: text, analyzer, boost: weight } } })),
    ...phrases.map(({ text }) => ({ match_phrase: { words: { query: text, analyzer, boost: 2 } } })),
  ];
  const rest = {
    ...{ type: 'plain', fragmenter: 'simple', fragment_size: 10_000, number_of_fragments: MOST_PASSAGES },
    ...{ order: 'score', pre_tags: [''], post_tags: [''], require_field_match: false },
    highlight_query: { bool: { should } },
  };
  return { fields: { rest } };
}
