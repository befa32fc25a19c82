import type { Link } from '../documents/structure';
import type { Concept } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import { leadsToPageOf } from '../targets/address';
import { targetKindOf } from '../targets/index';
import { sharesAddress } from '../targets/site-addresses';
import type { ConceptLink, LinkOrigin } from '../targets/target-kind';
import { matcherOf } from './graph-matcher';

const hasShared = new WeakMap<Graph, boolean>();

/** The links that lead to a concept. */
export function conceptLinksAmong(links: Link[], text: string, origin: LinkOrigin): ConceptLink[] {
  return links.flatMap((link) => {
    const target = text.slice(link.target.start, link.target.end);
    const named = targetKindOf(link).conceptsAt(target, origin);
    const concepts = named.length > 0 || link.targetKind ? named : meantByLabel(link, target, text, origin);
    return concepts.length > 0 ? [{ ...link, concepts }] : [];
  });
}

/** A link can only lead to the page of an entry that has no anchor, so its words say which is meant. */
function meantByLabel({ label }: Link, target: string, text: string, origin: LinkOrigin): Concept[] {
  const { graph } = origin;
  if (!hasShared.has(graph)) hasShared.set(graph, graph.concepts.some(sharesAddress));
  if (!hasShared.get(graph)) return [];
  return matcherOf(graph)
    .find(text, label.start, label.end)
    .flatMap(({ terms }) => terms.map(({ concept }) => concept))
    .filter((concept) => sharesAddress(concept) && leadsToPageOf(concept, target, origin));
}
