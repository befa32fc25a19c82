import type { Concept, Term } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import { termKey } from '../text/fold';
import { TermMatcher } from './term-matcher';

const PLAIN_WORDS = /^[a-z\d]+(?: [a-z\d]+)*$/i;

const matchers = new WeakMap<Graph, TermMatcher>();
const overruledKeys = new WeakMap<Graph, Set<string>>();

/** The graph's matcher. It is built on first use, so a command that only lists concepts does not pay for it. */
export function matcherOf(graph: Graph): TermMatcher {
  let matcher = matchers.get(graph);
  if (!matcher) matchers.set(graph, (matcher = new TermMatcher(graph.terms, graph.ignoredTerms, graph.language)));
  return matcher;
}

/**
 * Whether a term, written as it is listed, is found and gets no warning. For most terms that is known without a
 * matcher.
 */
export function isAcceptedAsListed(term: Term, graph: Graph): boolean {
  if (!mayBeOverruled(term, graph)) return true;
  const kind = matcherOf(graph).whole(term.text)?.terms[0]?.kind;
  return kind !== undefined && kind !== 'avoided';
}

/** Plain words always match their own term, unless the same words are also avoided or ignored. */
function mayBeOverruled({ text, key }: Term, graph: Graph): boolean {
  if (graph.language.inflection || graph.language.isFunctionWord(key) || !PLAIN_WORDS.test(text)) return true;
  let keys = overruledKeys.get(graph);
  if (!keys) {
    const texts = [...graph.ignoredTerms, ...graph.concepts.flatMap(({ avoided }) => avoided)];
    overruledKeys.set(graph, (keys = new Set(texts.map((one) => termKey(one).trim()))));
  }
  return keys.has(key);
}

/** The concepts with this name, else the one with this id, else all that have this term. */
export function resolveConcepts(graph: Graph, nameIdOrTerm: string): readonly Concept[] {
  const named = graph.meanings(nameIdOrTerm);
  if (named.length > 0) return named;
  const exact = graph.concept(nameIdOrTerm);
  if (exact) return [exact];
  const match = matcherOf(graph).whole(nameIdOrTerm);
  return match?.terms.map((term) => term.concept) ?? [];
}
