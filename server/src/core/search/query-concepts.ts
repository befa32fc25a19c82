import type { Concept } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import { matcherOf } from '../match/graph-matcher';
import { findInIdentifiers } from '../match/identifiers';
import type { TermMatch } from '../match/term-matcher';
import { overlaps } from '../text/span';
import type { Query } from './query';
import { triggeredConcepts } from './triggers';

/** What a graph makes of a query. */
export interface QueryConcepts {
  /** The graph's terms in the query, faint ones too. */
  mentions: TermMatch[];
  /** The concepts of those terms or, if there are none, those whose `trigger::` fits. */
  matched: Concept[];
  /** `matched`, then the pinned ones. */
  all: Concept[];
}

const graphFacts = new WeakMap<Graph, { pinned: Concept[]; files: Set<string> }>();

export function queryConcepts(query: Query, graph: Graph): QueryConcepts {
  const whole = matcherOf(graph).find(query.words);
  const inner = findInIdentifiers(query.words, graph).filter((match) => !whole.some((other) => overlaps(match, other)));
  const mentions = [...whole, ...inner].sort((a, b) => a.start - b.start);
  const matched = mentions.length
    ? [...new Set(mentions.flatMap(({ terms }) => terms.map((term) => term.concept)))]
    : triggeredConcepts(query.words, graph);
  return { mentions, matched, all: query.text ? [...new Set([...matched, ...factsOf(graph).pinned])] : [] };
}

/** The files that define the graph. */
export function glossaryFiles(graph: Graph): ReadonlySet<string> {
  return factsOf(graph).files;
}

function factsOf(graph: Graph): { pinned: Concept[]; files: Set<string> } {
  if (!graphFacts.has(graph)) {
    graphFacts.set(graph, {
      pinned: graph.concepts.filter((concept) => concept.pinned),
      files: new Set(graph.concepts.flatMap(({ sources }) => sources.map(({ path }) => path))),
    });
  }
  return graphFacts.get(graph)!;
}
