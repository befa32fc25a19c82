/** The few queries of OpenSearch that a search is made of. Versions 2 and 3 both have them all. */
import { written, type Run } from './words';

export type Clause = object;

const NOTHING = { match_none: {} };

/** Matches any of the clauses, and scores the sum of their scores. */
export function anyOf(clauses: Clause[]): Clause {
  return clauses.length > 1 ? { bool: { should: clauses } } : (clauses[0] ?? NOTHING);
}

export function bestOf(clauses: Clause[]): Clause {
  return clauses.length > 1 ? { dis_max: { queries: clauses } } : (clauses[0] ?? NOTHING);
}

export function fixedScore(filter: Clause, score: number): Clause {
  return { constant_score: { filter, boost: score } };
}

/**
 * A scored match of a run. OpenSearch adds up the rarity of each key in a phrase, so the boost divides by their number.
 */
export function holding(run: Run, weight: number): Clause {
  const boost = run.length > 1 ? weight / run.flat().length : weight;
  return { match_phrase: { words: { query: written(run), boost } } };
}

/** An unscored match of a run, for a filter. A single word may have any number of keys. */
export function having(run: Run): Clause {
  return run.length > 1 ? { match_phrase: { words: written(run) } } : { terms: { words: run[0] } };
}

/** A filter that matches one of `runs` at a place that does not overlap any of `others`. */
export function apartFrom(runs: Run[], others: Run[]): Clause {
  return { span_not: { include: anySpan(runs.map(spanOf)), exclude: anySpan(others.map(spanOf)) } };
}

function spanOf(run: Run): Clause {
  const clauses = run.map((slot) =>
    slot.length > 0 ? anySpan(slot.map((key) => ({ span_term: { words: key } }))) : { span_gap: { words: 1 } },
  );
  return clauses.length > 1 ? { span_near: { clauses, slop: 0, in_order: true } } : clauses[0]!;
}

function anySpan(clauses: Clause[]): Clause {
  return clauses.length > 1 ? { span_or: { clauses } } : clauses[0]!;
}
