import type { Link } from '../documents/structure';
import type { Concept } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import { leadsToPageOf } from '../targets/address';
import { targetKindOf } from '../targets/index';
import { sharesAddress } from '../targets/site-addresses';
import type { ConceptLink, LinkOrigin, TargetKind } from '../targets/target-kind';
import { matcherOf } from './graph-matcher';

interface Resolved {
  kind: TargetKind;
  concepts: readonly Concept[];
}

const hasShared = new WeakMap<Graph, boolean>();

/**
 * The concepts that the links of one version of a document lead to. An edit seldom changes a target, so the next
 * version reuses them.
 */
export class ResolvedTargets {
  readonly #known = new Map<string, Resolved>();
  readonly #earlier: ReadonlyMap<string, Resolved> | undefined;

  constructor(
    private readonly isPartial: boolean,
    earlier?: ResolvedTargets,
  ) {
    if (earlier?.isPartial === isPartial) this.#earlier = earlier.#known;
  }

  conceptsAt(kind: TargetKind, target: string, origin: LinkOrigin): readonly Concept[] {
    let resolved = this.#earlier?.get(target) ?? this.#known.get(target);
    if (resolved?.kind !== kind) resolved = { kind, concepts: kind.conceptsAt(target, origin) };
    this.#known.set(target, resolved);
    return resolved.concepts;
  }
}

/** The links that lead to a concept. */
export function conceptLinksAmong(
  links: Link[],
  text: string,
  origin: LinkOrigin,
  targets: ResolvedTargets,
): ConceptLink[] {
  const found: ConceptLink[] = [];
  for (const link of links) {
    const target = text.slice(link.target.start, link.target.end);
    const named = targets.conceptsAt(targetKindOf(link), target, origin);
    const concepts = named.length > 0 || link.targetKind ? named : meantByLabel(link, target, text, origin);
    if (concepts.length > 0) found.push({ ...link, concepts });
  }
  return found;
}

/** An entry with no anchor can be linked only by its page, so the link's words decide which entry is meant. */
function meantByLabel({ label }: Link, target: string, text: string, origin: LinkOrigin): Concept[] {
  const { graph } = origin;
  if (!hasShared.has(graph)) hasShared.set(graph, graph.concepts.some(sharesAddress));
  if (!hasShared.get(graph)) return [];
  return matcherOf(graph)
    .find(text, label.start, label.end)
    .flatMap(({ terms }) => terms.map(({ concept }) => concept))
    .filter((concept) => sharesAddress(concept) && leadsToPageOf(concept, target, origin));
}
