/** Prose is never reworded, so a rename must know where a concept's old name stays. */
import { mentionsByName } from '../../core/features/authoring/relocation';
import type { Concept } from '../../core/glossary/concept';
import type { Analysis } from '../../core/match/analysis';
import { overlapping } from '../../core/text/span';
import type { View } from '../../project/view';
import { omissionsAt, type Omission } from '../omissions';

/** Whether a document outside the graph uses the name, or may do so in a part that was not read. */
export function mayUseName(analysis: Analysis, concept: Concept): boolean {
  if (mentionsByName(analysis, concept)) return true;
  const { graphFile, structure, text } = analysis;
  return !graphFile && structure.unread.length > 0 && text.toLowerCase().includes(concept.name.toLowerCase());
}

/** The uses of the name that no fix will ever change. A link is not among them, as it follows the rename. */
export function readOnlyUses(view: View, analysis: Analysis, concept: Concept): Omission[] {
  const message = `“${concept.name}” stays, as Lens does not edit this text.`;
  const uses = analysis.mentions
    .filter(({ clear, limit }) => clear && limit === 'read-only')
    .filter(({ terms }) => terms.some((term) => term.concept === concept && term.kind === 'name'))
    .filter((mention) => overlapping(analysis.conceptLinks, mention).length === 0)
    .map(({ start, end }) => ({ start, end, message }));
  return omissionsAt(view, analysis, uses);
}
