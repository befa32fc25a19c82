/** Counts the uses that a concept would have, by reading the project against the glossary as it would be with it. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { stemFor } from '../core/features/authoring/names';
import { apartFromRivals, wordStartsOf } from '../core/features/discovery/rivals';
import type { Concept } from '../core/glossary/concept';
import { conceptFileText } from '../core/glossary/formats/concept-file';
import type { GraphFile, NewConcept } from '../core/glossary/formats/format';
import { parseGraphFile } from '../core/glossary/graph-file';
import { Places } from '../core/glossary/places';
import { termsOf } from '../core/glossary/terms';
import { languageOf } from '../core/language/index';
import type { Analysis } from '../core/match/analysis';
import { usagesIn, type Usage } from '../core/match/usages';
import { termKey } from '../core/text/fold';
import { applyEdits } from '../core/text/span';
import { inSlices } from '../host/pace';
import { isInside } from '../host/paths';
import { UserError } from '../host/user-error';
import { placedFile } from '../project/glossary/placed-file';
import { placingsOf } from '../project/glossary/source-reader';
import type { View } from '../project/view';
import { planNewConcepts } from './authoring/new-terms';

/** The uses in one document, each with the index of its concept. */
export type TrialUses = (analysis: Analysis) => { index: number; usage: Usage }[];

interface Trial {
  places: Places;
  /** By the id that each new concept would get. */
  indexes: Map<string, number>;
}

const knownStarts = new WeakMap<Concept, string[]>();

/**
 * For each concept, what its lens would count if it alone were created from `view`, which is that of a place. Concepts
 * that share no word are tried together.
 */
export async function trialUses(view: View, concepts: NewConcept[], signal: AbortSignal): Promise<TrialUses> {
  const trials: Trial[] = [];
  for (const group of apartFromRivals(concepts, ({ name, aliases }) => [name, ...aliases])) {
    const written = filesCreating(group, view);
    const places = await glossaryWith(written, view, signal);
    trials.push({ places, indexes: new Map(group.map((one) => [idIn(places, written, one), concepts.indexOf(one)])) });
  }
  return (analysis) =>
    trials.flatMap(({ places, indexes }) => {
      const graph = places.at(analysis.path!).inLanguage(analysis.language);
      return usagesIn(analysis.against(graph, { code: [] }))
        .filter(({ id }) => indexes.has(id))
        .map((usage) => ({ index: indexes.get(usage.id)!, usage }));
    });
}

/** The glossary files that Create Concept would write. Their names and scopes bear on what is matched. */
function filesCreating(concepts: NewConcept[], view: View): GraphFile[] {
  try {
    return planNewConcepts(view, concepts).files.flatMap(({ path, lines, edits, isNew }) => {
      const file = parseGraphFile(path, applyEdits(lines.text, edits), isNew ? 'in-folder' : 'glossary');
      const listings = view.role.graphSources.listed.filter((source) => isInside(source.path, path));
      return placingsOf(listings).map((placing) => placedFile(file, { ...placing, root: view.root }));
    });
  } catch (error) {
    // With nowhere to write, the list is still worth reading. Creating a concept will say what is wrong.
    if (error instanceof UserError) return filesInKg(concepts, view);
    throw error;
  }
}

function filesInKg(concepts: NewConcept[], { root }: View): GraphFile[] {
  return concepts.map((concept, index) =>
    parseGraphFile(`${root}/kg/${index}/${stemFor(concept.name)}.md`, conceptFileText(concept)),
  );
}

/** Of the concepts that there are, it keeps only those that share a word with a new one, so that it is quick to build. */
async function glossaryWith(written: GraphFile[], view: View, signal: AbortSignal): Promise<Places> {
  const { graph, loaded, config } = view.whole;
  const added = written.flatMap(({ path, concepts }) => {
    const defined = new Set(graph.file(path)?.concepts.map(({ name }) => name));
    return concepts.filter(({ name }) => !defined.has(name));
  });
  const starts = new Set(added.flatMap(startsOf));
  const unchanged = loaded.files.filter(({ path }) => !written.some((file) => file.path === path));
  const files: GraphFile[] = [];
  await inSlices([...unchanged, ...written], signal, (file) => {
    const concepts = file.concepts.filter((concept) => startsOf(concept).some((start) => starts.has(start)));
    files.push({ ...file, concepts });
  });
  await nextTurn();
  return new Places(files, graph.ignoredTerms, config.lens.language ? languageOf(config.lens.language) : undefined);
}

function startsOf(concept: Concept): string[] {
  if (!knownStarts.has(concept)) knownStarts.set(concept, wordStartsOf(termsOf(concept).map(({ text }) => text)));
  return knownStarts.get(concept)!;
}

function idIn({ whole }: Places, written: GraphFile[], { name }: NewConcept): string {
  const concept = written.flatMap(({ concepts }) => concepts).findLast((one) => termKey(one.name) === termKey(name));
  return (concept && whole.counterpart(concept)?.id) ?? '';
}
