import { wholeBlock } from '../../documents/structure';
import { plainText } from '../../documents/formats/markdown/inline';
import type { Concept } from '../../glossary/concept';
import type { Graph } from '../../glossary/graph';
import type { DocumentContext } from '../../match/context';
import { matcherOf, resolveConcepts } from '../../match/graph-matcher';
import { TARGET_KINDS } from '../../targets/index';
import { strengthOf } from '../../match/strength';
import { compareText } from '../../text/fold';
import { edgeBetween, isTelling, type Edge } from './edge';

const ownEdges = new WeakMap<Graph, { context: DocumentContext; edges: Edge[] }>();

/** One edge for each joined pair, of the strongest kind: the glossary's own, and those that `Meetings` found. */
export function edgesOf(graph: Graph, context: DocumentContext, met: readonly Edge[] = []): Edge[] {
  if (ownEdges.get(graph)?.context !== context)
    ownEdges.set(graph, { context, edges: namedEdges(graph, context).concat(sharedTermEdges(graph)) });
  const byPair = new Map<string, Edge>();
  for (const edge of ownEdges.get(graph)!.edges.concat(met)) {
    const pair = `${edge.from}\n${edge.to}`;
    if (edge.from !== edge.to && !byPair.has(pair)) byPair.set(pair, edge);
  }
  return [...byPair.values()];
}

export function neighboursIn(edges: readonly Edge[]): Map<string, string[]> {
  const neighbours = new Map<string, string[]>();
  for (const { from, to } of edges) {
    addTo(neighbours, from, to);
    addTo(neighbours, to, from);
  }
  return neighbours;
}

/** Up to `limit` concepts: outwards from `focus`, and then from the most used, so that what is shown hangs together. */
export function neighbourhood(
  graph: Graph,
  edges: readonly Edge[],
  uses: ReadonlyMap<string, number>,
  focus: Concept[],
  limit: number,
): Concept[] {
  const neighbours = neighboursIn(edges);
  const degree = (id: string): number => neighbours.get(id)?.length ?? 0;
  const byUse = (a: string, b: string): number =>
    (uses.get(b) ?? 0) - (uses.get(a) ?? 0) || degree(b) - degree(a) || compareText(a, b);
  const shown = new Set<string>();
  const spreadFrom = (seeds: string[]): void => {
    const queue = new Set(seeds);
    for (const id of queue) {
      if (shown.size >= limit) return;
      if (shown.has(id)) continue;
      shown.add(id);
      for (const next of (neighbours.get(id) ?? []).toSorted(byUse)) queue.add(next);
    }
  };
  spreadFrom(focus.map(({ id }) => id));
  for (const id of graph.concepts.map((concept) => concept.id).sort(byUse)) spreadFrom([id]);
  return [...shown].map((id) => graph.concept(id)!);
}

function namedEdges(all: Graph, context: DocumentContext): Edge[] {
  return all.concepts.flatMap((listed) => {
    const graph = context.homeOf?.(listed) ?? all;
    const concept = graph.counterpart(listed) ?? listed;
    const origin = { graph, context, path: concept.sources[0]?.path };
    const named = [
      ...concept.related.flatMap((name) => resolveConcepts(graph, name)),
      ...concept.links.flatMap((link) =>
        TARGET_KINDS[link.startsWith('[[') ? 'wiki' : 'address'].conceptsAt(link.replace(/^\[\[|\]\]$/g, ''), origin),
      ),
      ...mentionedIn(plainText(concept.description), concept, graph),
    ];
    return named.map((other) => edgeBetween(concept.id, other.id, 'named'));
  });
}

function mentionedIn(description: string, own: Concept, graph: Graph): Concept[] {
  const block = wholeBlock(description);
  return matcherOf(graph)
    .find(description)
    .filter((match) => match.terms.every((term) => term.concept !== own))
    .flatMap((match) => match.terms.filter((term) => strengthOf(term, match, description, block, graph) === 'clear'))
    .map((term) => term.concept);
}

function sharedTermEdges(graph: Graph): Edge[] {
  return [...graph.termsByKey].flatMap(([key, terms]) =>
    terms.length < 2 || graph.language.isFunctionWord(key)
      ? []
      : // A term that two scopes share means something else in each.
        [...new Set(terms.map(({ concept }) => concept.holdsIn?.name))].flatMap((scope) =>
          pairsOf(
            terms.flatMap(({ concept }) => (concept.holdsIn?.name === scope ? concept.id : [])),
            'shared-term',
          ),
        ),
  );
}

function pairsOf(ids: readonly string[], kind: Edge['kind']): Edge[] {
  if (!isTelling(ids)) return [];
  return ids.flatMap((first, index) => ids.slice(index + 1).map((second) => edgeBetween(first, second, kind)));
}

function addTo(lists: Map<string, string[]>, key: string, value: string): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
