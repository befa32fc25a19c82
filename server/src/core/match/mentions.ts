import type { Block, EditLimit, Structure } from '../documents/structure';
import type { Concept, Term } from '../glossary/concept';
import type { Graph } from '../glossary/graph';
import type { ConceptLink } from '../targets/target-kind';
import { compareText } from '../text/fold';
import { findInRun } from './escaped-words';
import { matcherOf } from './graph-matcher';
import { findInIdentifiers } from './identifiers';
import type { KeptResults } from './kept-results';
import { strengthOf } from './strength';
import type { TermMatch } from './term-matcher';

export interface Mention extends TermMatch {
  /** Whether it is a clear mention of `terms[0]`, which is the likeliest of its terms. */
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

/** A match in prose that is not ignored. Its offsets count from the start of its block. */
interface JudgedMatch extends TermMatch {
  clearTerms: Term[];
  limit: EditLimit | undefined;
}

export function findMentions(document: ParsedDocument, kept: KeptResults): Mention[] {
  const { prose, graph, structure } = document;
  const mentions: Mention[] = [];
  const shared: [Mention, clearTerms: Term[]][] = [];
  const add = (match: TermMatch, offset: number, clearTerms?: Term[], block?: Block, limit?: EditLimit): void => {
    const { start, end, terms, inflected } = match;
    const clear = !clearTerms || clearTerms.length > 0;
    const mention = { start: offset + start, end: offset + end, terms, inflected, clear, block, limit };
    mentions.push(mention);
    if (terms.length > 1) shared.push([mention, clearTerms ?? []]);
  };
  const inBlocks = kept.ofBlocks('mentions', document, (block) => judgedMatchesIn(block, document));
  structure.blocks.forEach((block, index) => {
    for (const match of inBlocks[index]!) add(match, block.start, match.clearTerms, block, match.limit);
  });
  const inCode = kept.ofCode('names', document, ({ start, end }) => findInIdentifiers(prose.slice(start, end), graph));
  structure.code.forEach(({ start }, index) => {
    for (const match of inCode[index]!) add(match, start);
  });
  if (shared.length > 0) orderSharedTerms(shared, usesIn(mentions, document));
  return structure.code.length > 0 ? mentions.sort((a, b) => a.start - b.start) : mentions;
}

function judgedMatchesIn(block: Block, { prose, graph, structure }: ParsedDocument): JudgedMatch[] {
  const matcher = matcherOf(graph);
  const judged: JudgedMatch[] = [];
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
      judged.push({
        start: start - block.start,
        end: end - block.start,
        terms,
        inflected,
        clearTerms,
        limit: run.limit,
      });
    }
  }
  return judged;
}

export function isAvoided(match: TermMatch): boolean {
  return match.terms[0]!.kind === 'avoided';
}

/**
 * Counts each concept's links, and its clear mentions that can mean no other. Linking a mention therefore never lowers
 * a count.
 */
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
