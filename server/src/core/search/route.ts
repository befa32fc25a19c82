import type { Graph } from '../glossary/graph';
import type { Query } from './query';
import { queryConcepts } from './query-concepts';

interface Contender {
  name: string;
  graph: Graph;
}

/**
 * Picks the role whose graph has the most terms of a query, or else whose triggers fit. A tie goes to the selected
 * role, then to the first name. Terms are counted and not concepts, since three terms of one concept say more than one
 * term that two concepts share.
 */
export function route<T extends Contender>(query: Query, selected: T, others: T[]): { taken: T; reason?: string } {
  if (others.length === 0) return { taken: selected };
  const byName = others.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const fits = [selected, ...byName].map((contender) => ({ contender, ...fitOf(query, contender.graph) }));
  const best = fits.reduce((a, b) => ((b.terms.length - a.terms.length || b.concepts - a.concepts) > 0 ? b : a));
  if (!best.concepts) return { taken: selected, reason: 'No glossary has a term of the query.' };
  const reason = best.terms.length
    ? `Its glossary has ${best.terms.map((term) => `“${term}”`).join(', ')}.`
    : `The query fits the trigger of its concept ${best.first}.`;
  return { taken: best.contender, reason };
}

function fitOf(query: Query, graph: Graph): { terms: string[]; concepts: number; first?: string } {
  const { mentions, matched } = queryConcepts(query, graph);
  const terms = new Set(mentions.map(({ start, end }) => query.words.slice(start, end).toLowerCase()));
  return { terms: [...terms], concepts: terms.size ? 1 : matched.length, first: matched[0]?.name };
}
