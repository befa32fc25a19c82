import type { Concept } from '../glossary/concept';
import { contains, overlapping, spanAt, type Span } from '../text/span';
import type { Analysis } from './analysis';
import { resolveConcepts } from './graph-matcher';
import type { Mention } from './mentions';

/**
 * A use of a concept, as every count defines it: a link to it, its name after `related::`, or a clear mention in prose
 * or a comment.
 */
export interface Use extends Span {
  concepts: readonly Concept[];
  linked: boolean;
}

/** The uses in a document, in order of position. */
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

/** Whether the mention is the text of a link to its own concept. The link is then counted, and not the mention. */
export function isTextOfOwnLink(mention: Mention, { conceptLinks }: Analysis): boolean {
  const link = mention.limit && spanAt(conceptLinks, mention.start);
  return !!link && contains(link, mention) && mention.terms.some(({ concept }) => link.concepts.includes(concept));
}
