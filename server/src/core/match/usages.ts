import type { Concept } from '../glossary/concept';
import { previewOf, type LineRange } from '../text/lines';
import { contains, firstIndex, overlapping, spanAt, type Span } from '../text/span';
import type { Analysis } from './analysis';
import { resolveConcepts } from './graph-matcher';
import type { Mention } from './mentions';

/** The one meaning of a use: a link to a concept, its name after `related::`, or a clear mention in prose or a comment. */
export interface Usage {
  id: string;
  range: LineRange;
  preview: string;
  linked: boolean;
  /** Counts the document's blocks. Undefined for all but the one concept that a shared term most likely means. */
  paragraph?: number;
}

/** A usage before its place is worked out, which takes longer than finding it. */
export interface Use extends Span {
  concepts: readonly Concept[];
  linked: boolean;
}

export function usagesIn(analysis: Analysis): Usage[] {
  const { text, structure } = analysis;
  return usesIn(analysis).flatMap((use) => {
    const { start, concepts, linked } = use;
    const place = { start, range: analysis.lines.rangeOf(use), preview: previewOf(text, use), linked };
    const paragraph = firstIndex(structure.blocks.length, (index) => structure.blocks[index]!.end > start);
    const ids = [...new Set(concepts.map((concept) => concept.id))];
    return ids.map((id) => ({ ...place, id, paragraph: id === ids[0] ? paragraph : undefined }));
  });
}

/** In order of position. */
export function usesIn(analysis: Analysis): Use[] {
  const uses: Use[] = [];
  const add = ({ start, end }: Span, concepts: readonly Concept[], linked: boolean): void => {
    const own = analysis.definedAt(start);
    if (!own || !concepts.includes(own)) uses.push({ start, end, concepts, linked });
  };
  for (const mention of analysis.mentions)
    if (mention.clear && mention.block && !isTextOfOwnLink(mention, analysis))
      add(
        mention,
        mention.terms.map((term) => term.concept),
        false,
      );
  for (const link of analysis.conceptLinks) if (link.form !== 'definition') add(link, link.concepts, true);
  for (const directive of analysis.graphFile?.entries.flatMap((entry) => entry.directives) ?? []) {
    if (directive.name === 'related') {
      const items = directive.items.filter((item) => overlapping(analysis.conceptLinks, item).length === 0);
      for (const item of items) add(item, resolveConcepts(analysis.graph, item.text), true);
    }
  }
  return uses.sort((a, b) => a.start - b.start);
}

/** Whether the mention is the text of a link to its concept, which is the use that counts. */
export function isTextOfOwnLink(mention: Mention, { conceptLinks }: Analysis): boolean {
  const link = mention.limit && spanAt(conceptLinks, mention.start);
  return !!link && contains(link, mention) && mention.terms.some(({ concept }) => link.concepts.includes(concept));
}

const knownParagraphs = new WeakMap<readonly Usage[], string[][]>();

/** The ids that each paragraph of one document mentions. */
export function paragraphsOf(usages: readonly Usage[]): string[][] {
  if (knownParagraphs.has(usages)) return knownParagraphs.get(usages)!;
  const paragraphs = new Map<number, Set<string>>();
  for (const { id, paragraph } of usages) {
    if (paragraph !== undefined) paragraphs.set(paragraph, (paragraphs.get(paragraph) ?? new Set<string>()).add(id));
  }
  const lists = Array.from(paragraphs.values(), (ids) => [...ids]);
  knownParagraphs.set(usages, lists);
  return lists;
}
