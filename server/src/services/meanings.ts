import type { Concept } from '../core/glossary/concept';
import { matcherOf, resolveConcepts } from '../core/match/graph-matcher';
import type { View } from '../project/view';

/** What a name, an id or a term means in each scope of a view, with its meaning in the working folder first. */
export function meaningsOf(term: string, view: View): Concept[] {
  const { graph } = view;
  const found = resolveConcepts(graph, term);
  // One scope's name may be another's synonym.
  const scopes = new Set(found.map(({ holdsIn }) => holdsIn?.name));
  const isOfOtherScope = ({ holdsIn }: Concept): boolean => !scopes.has(holdsIn?.name);
  const hasScopes = view.here !== view;
  const others = hasScopes ? (matcherOf(graph).whole(term)?.terms ?? []).map(({ concept }) => concept) : [];
  const holdsHere = ({ id }: Concept): number => Number(view.here.graph.concept(id)?.id === id);
  return [...new Set([...found, ...others.filter(isOfOtherScope)])].sort((a, b) => holdsHere(b) - holdsHere(a));
}
