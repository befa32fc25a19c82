/** Prose is never reworded, so a rename must know where a concept's old name stays. */
import type { Concept, Term } from '../../core/glossary/concept';
import type { Analysis } from '../../core/match/analysis';
import { matcherOf } from '../../core/match/graph-matcher';
import type { Mention } from '../../core/match/mentions';
import { isTextOfOwnLink } from '../../core/match/usages';
import { sharesAddress } from '../../core/targets/site-addresses';
import { termKey } from '../../core/text/fold';
import { overlapping, overlaps } from '../../core/text/span';
import type { View } from '../../project/view';
import { omissionsAt, type Omission } from '../omissions';

/** A quick test, which spares parsing most documents. It uses the matcher, so that it also finds irregular forms. */
export function mayMention({ graph, text }: Analysis, concepts: Concept[]): boolean {
  const isMeant = ({ concept }: Term): boolean => concepts.includes(concept);
  return (
    concepts.length > 0 &&
    matcherOf(graph)
      .find(text)
      .some(({ terms }) => terms.some(isMeant))
  );
}

/** The keys of the terms that anything but the concept's own entry uses, or may use in a part that was not read. */
export function termsInUse(analysis: Analysis, concept: Concept): string[] {
  const { graphFile, structure, text } = analysis;
  // A name after `related::` follows the rename.
  const directives = graphFile?.entries.flatMap((entry) => entry.directives) ?? [];
  const related = directives.flatMap(({ name, items }) => (name === 'related' ? items : []));
  const isUse = (mention: Mention): boolean =>
    mention.clear &&
    mention.terms.some((term) => term.concept === concept) &&
    // If the concept has no address of its own, only a link's words show that it is meant, so they count as a use.
    (sharesAddress(concept) || !isTextOfOwnLink(mention, analysis)) &&
    analysis.definedAt(mention.start) !== concept &&
    !related.some((item) => overlaps(item, mention));
  const used = analysis.mentions.filter(isUse).flatMap(({ terms }) => terms.filter((term) => term.concept === concept));
  const mayBeUnread =
    !graphFile && structure.unread.length > 0 && text.toLowerCase().includes(concept.name.toLowerCase());
  return [...used.map(({ key }) => key), ...(mayBeUnread ? [termKey(concept.name)] : [])];
}

/** Reports the uses of the name in text that Lens never edits. Links do not count, since the rename updates them. */
export function readOnlyUses(view: View, analysis: Analysis, concept: Concept): Omission[] {
  const message = `“${concept.name}” stays, as Lens does not edit this text.`;
  const uses = analysis.mentions
    .filter(({ clear, limit }) => clear && limit === 'read-only')
    .filter(({ terms }) => terms.some((term) => term.concept === concept && term.kind === 'name'))
    .filter((mention) => overlapping(analysis.conceptLinks, mention).length === 0)
    .map(({ start, end }) => ({ start, end, message }));
  return omissionsAt(view, analysis, uses);
}
