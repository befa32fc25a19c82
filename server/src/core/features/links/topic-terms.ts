/** A topic term is related to its concept but does not mean it, so even a clear one is not always worth a link. */
import type { Concept, Term } from '../../glossary/concept';
import type { Graph } from '../../glossary/graph';
import type { Analysis } from '../../match/analysis';
import { matcherOf } from '../../match/graph-matcher';
import type { Mention } from '../../match/mentions';
import { hasCapital, isAcronym } from '../../text/fold';
import { overlapping } from '../../text/span';

/** In a page shorter than this, no mention counts as being in passing. */
const LONG_PAGE = 2000;

const describers = new WeakMap<Graph, Map<Term, Set<Concept>>>();

/** Gives a test of whether a mention of a topic term is only in passing. */
export function passingMentions(analysis: Analysis): (mention: Mention) => boolean {
  const { structure, graph, text } = analysis;
  // Where the author has linked the term already, that link explains it better than ours.
  const linked = new Set(
    structure.links
      .flatMap(({ label }) => matcherOf(graph).find(text, label.start, label.end))
      .flatMap(({ terms }) => terms),
  );
  return (mention) => {
    const term = mention.terms[0]!;
    if (term.kind !== 'topic') return false;
    if (linked.has(term)) return true;
    const isProperName = hasCapital(term.text) && !isAcronym(term.text);
    return text.length > LONG_PAGE && !isProperName && !hasCompany(mention, analysis) && !isCentral(term, graph);
  };
}

/** Whether the paragraph has another of the concept's terms, even a faint one. */
function hasCompany({ terms: [own], block, start, end }: Mention, { mentions }: Analysis): boolean {
  const nearby = { start: Math.max(block!.start, start - LONG_PAGE), end: Math.min(block!.end, end + LONG_PAGE) };
  return overlapping(mentions, nearby).some(({ terms }) =>
    terms.some((term) => term.concept === own!.concept && term !== own),
  );
}

/** Whether the concept's description uses the term, and no other concept's does. */
function isCentral(term: Term, graph: Graph): boolean {
  const mentions = ({ description }: Concept): Term[] =>
    matcherOf(graph)
      .find(description)
      .flatMap(({ terms }) => terms);
  if (!mentions(term.concept).includes(term)) return false;
  let byTerm = describers.get(graph);
  if (!byTerm) {
    describers.set(graph, (byTerm = new Map<Term, Set<Concept>>()));
    for (const concept of graph.concepts) {
      for (const used of mentions(concept)) byTerm.set(used, (byTerm.get(used) ?? new Set<Concept>()).add(concept));
    }
  }
  return byTerm.get(term)?.size === 1;
}
