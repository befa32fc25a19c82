/** The concepts that nothing mentions. */
import type { Concept } from '../../core/glossary/concept';
import type { Graph } from '../../core/glossary/graph';
import { usesIn } from '../../core/match/usages';
import { compareText, foldCase } from '../../core/text/fold';
import { pathFrom } from '../../core/text/paths';
import { shortNameOf } from '../../core/text/scope';
import { inSlices } from '../../host/pace';
import { isInside } from '../../host/paths';
import type { View } from '../../project/view';
import type { Place, UnusedRow } from './rows';
import type { Section } from './section';

/** If only part of the project is read, a concept that does not apply anywhere in that part is left out. */
export function unusedSection(view: View, isPart: boolean): Section<UnusedRow> {
  const used = new Set<string>();
  const graphs = new Set<Graph>();
  return {
    read(analysis) {
      graphs.add(analysis.graph);
      if (analysis.graph.concepts.length > 0)
        for (const { concepts } of usesIn(analysis)) for (const { id } of concepts) used.add(id);
    },
    async rows(signal) {
      const inForce = new Set([...graphs].flatMap(({ concepts }) => concepts.map(({ id }) => id)));
      const unused: { row: UnusedRow; rank: number; key: string }[] = [];
      await inSlices(view.graph.concepts, signal, (concept) => {
        // A style guide's "do not use" entry is meant to go unmentioned.
        if (used.has(concept.id) || concept.isDiscouraged) return;
        if (isPart && !inForce.has(concept.id)) return;
        const row = { name: nameOf(concept, view), place: placeOf(concept, view) };
        unused.push({ row, rank: rankOf(concept, row, view), key: foldCase(row.name) });
      });
      return unused.sort((a, b) => a.rank - b.rank || compareText(a.key, b.key)).map(({ row }) => row);
    },
  };
}

/**
 * Sorts the team's own definitions first. Then come concepts with avoided terms, which are useful even if unmentioned,
 * then translations, and last those of outside glossaries, which the team cannot remove.
 */
function rankOf(
  { sources: [source], avoided, incorrectForms }: Concept,
  { place }: UnusedRow,
  { graph }: View,
): number {
  if (!place) return 3;
  const language = graph.file(source!.path)?.language;
  if (language !== undefined && !language.startsWith(graph.statedLanguage?.code ?? 'en')) return 2;
  return avoided.length > 0 || incorrectForms?.length ? 1 : 0;
}

/**
 * A name with several meanings is followed by its scope, except for the default meaning that applies everywhere else.
 */
function nameOf(concept: Concept, { graph }: View): string {
  return concept.holdsIn && shortNameOf(concept.holdsIn) === 'elsewhere' ? concept.name : graph.titleOf(concept);
}

function placeOf({ name, sources: [source] }: Concept, view: View): Place | undefined {
  if (!source || !isInside(view.root, source.path) || view.isForeign(source.path)) return undefined;
  const inPreview = { start: 0, end: name.length };
  return { path: pathFrom(view.root, source.path), range: source.nameRange, preview: name, inPreview };
}
