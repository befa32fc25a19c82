import type { Concept } from '../../glossary/concept';
import type { Analysis } from '../../match/analysis';
import { resolveConcepts } from '../../match/graph-matcher';
import { mentionAt } from '../../match/mention-at';
import type { Mention } from '../../match/mentions';
import { contains, spanAt, type Span } from '../../text/span';
import { listedItemAt } from './listed-term';

/** What the cursor is on, for hover, definition, references and rename. */
export interface Target extends Span {
  concepts: readonly Concept[];
  mention?: Mention;
  /** Whether this is the name in the concept's own definition. */
  isDefinition?: boolean;
}

export function targetAt(analysis: Analysis, offset: number): Target | undefined {
  const { graph, graphFile } = analysis;
  if (graph.concepts.length === 0) return undefined;
  const title = spanAt(graphFile?.entries.map((entry) => entry.title).filter(({ text }) => text !== '') ?? [], offset);
  const own = title && analysis.definedAt(offset);
  if (own) return { start: title.start, end: title.end, concepts: [own], isDefinition: true };

  const listed = listedItemAt(analysis, offset);
  const related = listed?.directive.name === 'related' ? resolveConcepts(graph, listed.item.text) : [];
  if (listed && related.length > 0) return { start: listed.item.start, end: listed.item.end, concepts: related };

  const mention = mentionAt(analysis, offset);
  const link = spanAt(analysis.conceptLinks, offset);
  // Inside a link to a concept, the link decides what its words mean.
  if (mention && !(link && contains(link, mention)))
    return { start: mention.start, end: mention.end, concepts: mention.terms.map((term) => term.concept), mention };
  return link && { start: link.start, end: link.end, concepts: link.concepts };
}
