import type { Graph } from '../../glossary/graph';
import { synonymsOf } from '../../glossary/terms';
import { DEFAULT_THRESHOLD, suggestTerms, type TermSuggestion } from './suggest';

/**
 * Suggests terms, and then the other terms of their concepts, which are more use than a term that only looks similar.
 */
export function suggestWithSiblings(graph: Graph, query: string, limit: number): TermSuggestion[] {
  const all = suggestTerms(graph, query, limit, { threshold: DEFAULT_THRESHOLD });
  const begun = suggestTerms(graph, query, limit, { threshold: 1 });
  const sure = begun.length > 0 ? begun : all;
  const siblings = sure
    .flatMap(({ concepts }) => concepts.map((name) => graph.named(name)!))
    .flatMap((concept) =>
      [concept.name, ...synonymsOf(concept).map(({ text }) => text)].map((term) => ({
        term,
        similarity: 0,
        concepts: [concept.name],
      })),
    );
  const unique = new Map<string, TermSuggestion>();
  for (const one of [...sure, ...siblings, ...all])
    if (!unique.has(one.term.toLowerCase())) unique.set(one.term.toLowerCase(), one);
  return [...unique.values()].slice(0, limit);
}
