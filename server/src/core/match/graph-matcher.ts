import type { Concept } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import { TermMatcher } from './term-matcher';

const matchers = new WeakMap<Graph, TermMatcher>();

/** It is built on first use, so a command that only lists concepts does not pay for it. */
export function matcherOf(graph: Graph): TermMatcher {
  let matcher = matchers.get(graph);
  if (!matcher) matchers.set(graph, (matcher = new TermMatcher(graph.terms, graph.ignoredTerms, graph.language)));
  return matcher;
}

/** The concepts of that name, else the one of that id, else all that have the term. */
export function resolveConcepts(graph: Graph, nameIdOrTerm: string): readonly Concept[] {
  const named = graph.meanings(nameIdOrTerm);
  if (named.length > 0) return named;
  const exact = graph.concept(nameIdOrTerm);
  if (exact) return [exact];
  const match = matcherOf(graph).whole(nameIdOrTerm);
  return match?.terms.map((term) => term.concept) ?? [];
}
