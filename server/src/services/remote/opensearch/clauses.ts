/** The few queries of OpenSearch that a search is made of. Versions 2 and 3 both have them all. */
import { written, type Run } from './words';

export type Clause = object;

export function anyOf(clauses: Clause[]): Clause {
  return clauses.length === 1 ? clauses[0]! : { bool: { should: clauses, minimum_should_match: 1 } };
}

export function bestOf(clauses: Clause[]): Clause {
  return clauses.length === 1 ? clauses[0]! : { dis_max: { queries: clauses } };
}

export function fixedScore(filter: Clause, score: number): Clause {
  return { constant_score: { filter, boost: score } };
}

/** OpenSearch adds up the rarity of all the keys of a phrase. This gives it that of one. */
export function holding(run: Run, weight = 1): Clause {
  const boost = run.length > 1 ? weight / run.flat().length : weight;
  return { match_phrase: { words: { query: written(run), boost } } };
}
