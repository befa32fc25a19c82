import type { Block, EditLimit, Structure } from '../documents/structure';
import type { Concept, Term } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import type { ConceptLink } from '../targets/target-kind';
import { compareText } from '../text/fold';
import { findInRun } from './escaped-words';
import { matcherOf } from './graph-matcher';
import { findInIdentifiers } from './identifiers';
import { KeptMentions, type EarlierMentions } from './kept-mentions';
import { strengthOf } from './strength';
import type { TermMatch } from './term-matcher';

export interface Mention extends TermMatch {
  /** Of `terms[0]`, which is the one to take where only one can be. */
  clear: boolean;
  /** Of a mention in prose that has several terms, those that it is a clear mention of. */
  clearTerms?: readonly Term[];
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

export function findMentions(document: ParsedDocument, earlier?: EarlierMentions): Mention[] {
  const { prose, graph, structure } = document;
  const mentions: Mention[] = [];
  const kept = earlier && new KeptMentions(earlier, document);
  for (const block of structure.blocks) if (!kept?.addTo(mentions, block)) addMentionsIn(block, document, mentions);
  for (const span of structure.code)
    for (const { start, end, terms, inflected } of findInIdentifiers(prose, graph, span.start, span.end))
      mentions.push({
        start,
        end,
        terms,
        inflected,
        clear: true,
        clearTerms: undefined,
        block: undefined,
        limit: undefined,
      });
  const shared = mentions.filter(({ terms }) => terms.length > 1);
  if (shared.length > 0) orderSharedTerms(shared, usesIn(mentions, document));
  return structure.code.length > 0 ? mentions.sort((a, b) => a.start - b.start) : mentions;
}

function addMentionsIn(block: Block, { prose, graph, structure }: ParsedDocument, mentions: Mention[]): void {
  const matcher = matcherOf(graph);
  for (const run of block.runs) {
    for (const match of findInRun(matcher, prose, run, structure.escapedWords)) {
      const { start, end, terms, inflected } = match;
      const clearTerms: Term[] = [];
      let isIgnored = true;
      for (const term of terms) {
        const strength = strengthOf(term, match, prose, block, graph);
        if (strength === 'clear') clearTerms.push(term);
        isIgnored &&= strength === 'ignored';
      }
      if (isIgnored) continue;
      mentions.push({
        start,
        end,
        terms,
        inflected,
        clear: clearTerms.length > 0,
        clearTerms: terms.length > 1 ? clearTerms : undefined,
        block,
        limit: run.limit,
      });
    }
  }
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

function orderSharedTerms(shared: Mention[], uses: Map<Concept, number>): void {
  for (const mention of shared) {
    const clearTerms = mention.clearTerms ?? [];
    mention.terms = mention.terms.toSorted(
      (a, b) =>
        Number(clearTerms.includes(b)) - Number(clearTerms.includes(a)) ||
        KIND_ORDER[a.kind] - KIND_ORDER[b.kind] ||
        (uses.get(b.concept) ?? 0) - (uses.get(a.concept) ?? 0) ||
        compareText(a.concept.id, b.concept.id),
    );
  }
}
