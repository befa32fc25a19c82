/** Prose is never reworded, so a rename must know where a concept's old name stays. */
import { mentionsByName } from '../../core/features/authoring/relocation';
import type { Concept } from '../../core/glossary/concept';
import type { Analysis } from '../../core/match/analysis';
import type { View } from '../../project/view';
import { omissionsAt, type Omission } from '../omissions';

/** Whether a document uses the name, or may do so in a part that was not read. */
export function mayUseName(analysis: Analysis, concept: Concept): boolean {
  if (mentionsByName(analysis, concept).length > 0) return true;
  return (
    !analysis.graphFile &&
    analysis.structure.unread.length > 0 &&
    analysis.text.toLowerCase().includes(concept.name.toLowerCase())
  );
}

/** The uses of the name that no fix of ours will ever change. */
export function readOnlyUses(view: View, analysis: Analysis, concept: Concept): Omission[] {
  const message = `“${concept.name}” stays, as Lens does not edit this text.`;
  const mentions = mentionsByName(analysis, concept).filter(({ limit }) => limit === 'read-only');
  return omissionsAt(
    view,
    analysis,
    mentions.map(({ start, end }) => ({ start, end, message })),
  );
}
