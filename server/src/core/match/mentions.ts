import type { Block, EditLimit, Structure } from '../documents/structure';
import type { Concept, Term } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import type { ConceptLink } from '../targets/target-kind';
import { compareText } from '../text/fold';
import { findInRun } from './escaped-words';
import { matcherOf } from './graph-matcher';
import { findInIdentifiers } from './identifiers';
import { strengthOf } from './strength';
import type { TermMatch } from './term-matcher';

export interface Mention extends TermMatch {
  /** Of `terms[0]`, which is the one to take where only one can be. */
  clear: boolean;
  /** Undefined inside an identifier. */
  block: Block | undefined;
  limit?: EditLimit;
}

const KIND_ORDER = { name: 0, avoided: 0, synonym: 1, topic: 2 };

interface ParsedDocument {
  prose: string;
  graph: Graph;
  structure: Structure;
  /** Read only if a term is shared, since resolving the links takes time. */
  conceptLinks: ConceptLink[];
}

export function findMentions(document: ParsedDocument): Mention[] {
  const { prose: text, graph, structure } = document;
  const matcher = matcherOf(graph);
  const mentions: Mention[] = [];
  const shared: [Mention, clearTerms: Term[]][] = [];
  for (const block of structure.blocks) {
    for (const run of block.runs) {
      for (const match of findInRun(matcher, text, run, structure.escapedWords)) {
        const { start, end, terms, inflected } = match;
        const clearTerms: Term[] = [];
        let isIgnored = true;
        for (const term of terms) {
          const strength = strengthOf(term, match, text, block, graph);
          if (strength === 'clear') clearTerms.push(term);
          isIgnored &&= strength === 'ignored';
        }
        if (isIgnored) continue;
        const mention = { start, end, terms, inflected, clear: clearTerms.length > 0, block, limit: run.limit };
        mentions.push(mention);
        if (terms.length > 1) shared.push([mention, clearTerms]);
      }
    }
  }
  for (const { start, end } of structure.code) {
    for (const match of findInIdentifiers(text, graph, start, end)) {
      const mention = { ...match, clear: true, block: undefined };
      mentions.push(mention);
      if (match.terms.length > 1) shared.push([mention, []]);
    }
  }
  if (shared.length > 0) orderSharedTerms(shared, usesIn(mentions, document));
  return structure.code.length > 0 ? mentions.sort((a, b) => a.start - b.start) : mentions;
}

export function isAvoided(match: TermMatch): boolean {
  return match.terms[0]!.kind === 'avoided';
}

/** Counts links, and clear mentions that can mean one concept only. Linking a mention thus never lowers a count. */
function usesIn(mentions: Mention[], { conceptLinks }: ParsedDocument): Map<Concept, number> {
  const uses = new Map<Concept, number>();
  const count = (concept: Concept): unknown => uses.set(concept, (uses.get(concept) ?? 0) + 1);
  for (const { terms, clear, limit } of mentions) if (clear && !limit && terms.length === 1) count(terms[0]!.concept);
  for (const link of conceptLinks) link.concepts.forEach(count);
  return uses;
}

function orderSharedTerms(shared: [Mention, Term[]][], uses: Map<Concept, number>): void {
  for (const [mention, clearTerms] of shared) {
    mention.terms = mention.terms.toSorted(
      (a, b) =>
        Number(clearTerms.includes(b)) - Number(clearTerms.includes(a)) ||
        KIND_ORDER[a.kind] - KIND_ORDER[b.kind] ||
        (uses.get(b.concept) ?? 0) - (uses.get(a.concept) ?? 0) ||
        compareText(a.concept.id, b.concept.id),
    );
  }
}
