import type { Term } from '../../glossary/concept';
import type { Graph } from '../../glossary/graph';
import { isListed } from '../../glossary/terms';
import { wantedFor } from '../../match/swaps';
import { editDistance } from '../../text/distance';
import { compareText, termKey } from '../../text/fold';
import { jaroWinkler } from './jaro-winkler';

export interface TermSuggestion {
  /** As its author wrote it. */
  term: string;
  similarity: number;
  /** The names of the concepts that have it. */
  concepts: string[];
}

/** How near a term that does not begin with the query must be: by Jaro-Winkler similarity, or in edits. */
export type Nearness = { threshold: number } | { maxDistance: number };

export const DEFAULT_THRESHOLD = 0.6;

/** A term that begins with the query scores 1. These are the scores for a later word that does, and for a near miss. */
const LATER_WORD = 0.9;
const AT_BEST_NEAR = 0.8;

/** The terms that complete a query, best first. An avoided term is replaced by its concept's name. */
export function suggestTerms(graph: Graph, query: string, limit: number, nearness: Nearness): TermSuggestion[] {
  const typed = termKey(query.trim());
  if (!typed) return [];
  const ignored = new Set(graph.ignoredTerms.map(termKey));
  const scored = new Map<string, { terms: Term[]; similarity: number; key: string }>();
  const offer = (key: string, terms: Term[], similarity: number): void => {
    if (terms.length > 0 && similarity > (scored.get(key)?.similarity ?? 0))
      scored.set(key, { terms, similarity, key });
  };
  for (const [key, all] of graph.termsByKey) {
    const similarity = ignored.has(key) ? 0 : similarityOf(typed, key, nearness);
    if (similarity === 0) continue;
    offer(
      key,
      all.filter((term) => term.kind !== 'avoided' && isListed(term)),
      similarity,
    );
    for (const term of similarity === 1 ? all.filter(({ kind }) => kind === 'avoided') : []) {
      const wanted = termKey(wantedFor(term, graph.language));
      const isWanted = ({ kind, concept }: Term): boolean =>
        kind === 'name' || (kind !== 'avoided' && concept === term.concept);
      offer(wanted, graph.termsByKey.get(wanted)?.filter(isWanted) ?? [], LATER_WORD);
    }
  }
  return [...scored.values()]
    .sort((a, b) => b.similarity - a.similarity || a.key.length - b.key.length || compareText(a.key, b.key))
    .slice(0, limit)
    .map(({ terms, similarity }) => ({
      term: (terms.find(({ kind }) => kind === 'name') ?? terms[0]!).text,
      similarity: Number(shown(similarity, nearness).toFixed(3)),
      concepts: terms.map(({ concept }) => concept.name),
    }));
}

/**
 * The similarity to report. A near miss is scaled down for ranking, but is shown with the figure that passed the
 * threshold.
 */
function shown(score: number, nearness: Nearness): number {
  return 'threshold' in nearness && score < LATER_WORD ? Math.min(LATER_WORD, score / AT_BEST_NEAR) : score;
}

function similarityOf(typed: string, key: string, nearness: Nearness): number {
  if (key.startsWith(typed)) return 1;
  const words = key.split(/[^\p{L}\p{M}\p{N}']+/u);
  if (key.includes(` ${typed}`) || words.some((word) => word.startsWith(typed))) return LATER_WORD;
  return AT_BEST_NEAR * Math.max(...[...new Set([key, ...words])].map((word) => closeness(typed, word, nearness)));
}

function closeness(typed: string, word: string, nearness: Nearness): number {
  if ('threshold' in nearness) {
    const similarity = jaroWinkler(typed, word);
    return similarity >= nearness.threshold ? similarity : 0;
  }
  const distance = word ? editDistance(typed, word, nearness.maxDistance) : Infinity;
  return distance <= nearness.maxDistance ? 1 / (1 + distance) : 0;
}
