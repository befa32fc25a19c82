/** The body of a search. */
import type { Language } from '../../../core/language/language';
import type { Query } from '../../../core/search/query';
import { asksForTests } from '../../../core/search/query-words';
import { LESSER_WEIGHT, TEST_WEIGHT } from '../../../core/search/rank';
import { TERM_WEIGHT } from '../../../core/search/standing';
import { bestPassages } from './best-passages';
import { anyOf, bestOf, fixedScore, having, holding, type Clause } from './clauses';
import { filtersOf } from './filters';
import { namedBy } from './named';
import type { Sought, SoughtPhrase, StandIns } from './sought';
import { foreignTo } from './translations';
import { merged, type TermWording, type Wording } from './wordings';
import { alsoInPath } from './words';

/** Relative to the typed words. It is lower since a synonym is often rarer, which OpenSearch would reward. */
const SYNONYM_WEIGHT = 0.6;
const RELATED_WEIGHT = 0.1;
const KIND_WEIGHTS = { generated: LESSER_WEIGHT, test: TEST_WEIGHT };
/** Lowers files in other languages, whose stems are rare in the index and so would score too well. */
const FOREIGN_WEIGHT = 0.75;
/** The bonus for a phrase, for each word of the query. It exceeds what any word and its pair can score. */
const LEAD_PER_WORD = 250;

/** `reader` is the language whose translation of a page is to be shown. */
export function searchBody(
  query: Query,
  sought: Sought,
  languages: Language[],
  reader: Language,
): Record<string, object> {
  const { wanted, unwanted } = filtersOf(query);
  const lead = LEAD_PER_WORD * sought.words.length;
  const bool = {
    must: weighedByKind(scoresOf(sought), query, languages, reader),
    should: [...sought.phrases.flatMap((phrase) => leadsOf(phrase, lead)), ...sought.words.map(reported)],
    filter: [...wanted, ...sought.required.map((one) => inText([one]))],
    must_not: [...unwanted, ...(sought.excluded.length > 0 ? [anywhere(sought.excluded)] : [])],
  };
  return {
    query: { bool },
    collapse: { field: 'page' },
    _source: ['repo', 'path', 'url', 'title', 'language', 'opening', 'page', 'translation'],
    script_fields: { passages: bestPassages(sought) },
  };
}

function scoresOf({ words, pairs, standIns }: Sought): Clause {
  const replaceable = new Set(standIns.flatMap((one) => one.words));
  return anyOf([
    ...words.filter((word) => !replaceable.has(word)).map((word) => scored(word, word.weight)),
    ...pairs.map((pair) => scored(pair, 1)),
    ...standIns.map(wordsOrStandIn),
  ]);
}

function weighedByKind(scores: Clause, query: Query, languages: Language[], reader: Language): Clause {
  const weights = Object.entries(KIND_WEIGHTS).filter(([kind]) => kind !== 'test' || !asksForTests(query, languages));
  const functions = weights.map(([kind, weight]) => ({ filter: { term: { kind } }, weight }));
  const foreign = { filter: foreignTo(reader), weight: FOREIGN_WEIGHT };
  return { function_score: { query: scores, functions: [...functions, foreign] } };
}

/** Scores a term's own words, or its synonyms or related terms, whichever scores best. */
function wordsOrStandIn({ words, synonyms, related }: StandIns): Clause {
  const standIn = (terms: TermWording[], weight: number): Clause => ({
    bool: {
      must: fixedScore(anywhere(terms), weight),
      should: bestOf(merged(terms.map(({ stems }) => stems)).map((run) => holding(run, weight))),
    },
  });
  return bestOf([
    anyOf(words.map((word) => scored(word, word.weight))),
    standIn(synonyms, SYNONYM_WEIGHT),
    standIn(related, RELATED_WEIGHT),
  ]);
}

/**
 * Bonuses that rank as local search does: first files with the whole query, then those with the phrase or a synonym.
 */
function leadsOf({ spellings, synonyms, isWhole, naming }: SoughtPhrase, step: number): Clause[] {
  const lead = naming ? step : TERM_WEIGHT * step;
  const saying = anyOf([inText(spellings), ...(naming ? [namedBy(naming)] : [])]);
  const said = { bool: { filter: saying, must_not: { term: { kind: 'generated' } } } };
  const held = fixedScore(anywhere([...spellings, ...synonyms]), lead);
  return [isWhole ? bestOf([held, fixedScore(said, 2 * lead)]) : held];
}

/** A named clause with no score, so that each hit reports whether it contains the word. */
function reported(word: Wording, at: number): Clause {
  return { constant_score: { filter: inText([word]), boost: 0, _name: `${at}` } };
}

function scored({ runs }: Wording, weight: number): Clause {
  return bestOf(runs.map((run) => holding(run, weight)));
}

function inText(wordings: Wording[]): Clause {
  return anyOf(merged(wordings.flatMap(({ runs }) => runs)).map(having));
}

function anywhere(wordings: Wording[]): Clause {
  return anyOf(
    merged(wordings.flatMap(({ runs }) => runs))
      .map(alsoInPath)
      .map(having),
  );
}
