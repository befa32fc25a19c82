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
import { Analysis } from '../core/match/analysis';
import { usagesIn } from '../core/match/usages';
import { termKey } from '../core/text/fold';
import { applyEdits } from '../core/text/span';
import { inSlices } from '../host/pace';
import { isInside } from '../host/paths';
import { UserError } from '../host/user-error';
import { placedFile } from '../project/glossary/placed-file';
import { placingsOf } from '../project/glossary/source-reader';
import type { View } from '../project/view';
import { planNewConcepts } from './authoring/new-terms';
import { forEachDocument } from './documents';

export interface TrialUses {
  count: number;
  files: number;
}

interface Trial {
  places: Places;
  /** By the id that each new concept would get. */
  uses: Map<string, TrialUses>;
}

const knownStarts = new WeakMap<Concept, string[]>();

/**
 * For each concept, what its lens would show if it alone were created from `view`, which is that of a place. Concepts
 * that share no word are tried together, and each document is parsed once for all trials.
 */
export async function trialUses(view: View, concepts: NewConcept[], signal: AbortSignal): Promise<TrialUses[]> {
  if (concepts.length === 0) return [];
  const uses = new Map(concepts.map((concept) => [concept, { count: 0, files: 0 }]));
  const trials: Trial[] = [];
  for (const group of apartFromRivals(concepts, ({ name, aliases }) => [name, ...aliases])) {
    const written = filesCreating(group, view);
    const places = await glossaryWith(written, view, signal);
    trials.push({ places, uses: new Map(group.map((one) => [idIn(places, written, one), uses.get(one)!])) });
  }
  const withAll = await glossaryWith(filesInKg(concepts, view), view, signal);

  await forEachDocument(view, signal, ({ path, analyse }) => {
    const document = analyse();
    if (!document) return;
    const { text, format, language, context } = document;
    const source = { text, path, format, commentsOnly: true, sought: 'any' } as const;
    const parsed = new Analysis(source, withAll.at(path).inLanguage(language), context);
    for (const trial of trials) {
      const found = usagesIn(parsed.against(trial.places.at(path).inLanguage(language)));
      const used = found.flatMap(({ id }) => trial.uses.get(id) ?? []);
      for (const one of used) one.count++;
      for (const one of new Set(used)) one.files++;
    }
  });
  return [...uses.values()];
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
