/** Counts the uses that a concept would have, by reading the project against the glossary as it would be with it. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { stemFor } from '../core/features/authoring/names';
import { apartFromRivals, wordStartsOf } from '../core/features/discovery/rivals';
import type { Block } from '../core/documents/structure';
import type { Graph } from '../core/glossary/graph';
import { findInRun } from '../core/match/escaped-words';
import { matcherOf } from '../core/match/graph-matcher';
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
  /** Of the words of its concepts. */
  starts: Set<string>;
}

const knownStarts = new WeakMap<Concept, string[]>();

/**
 * For each concept, what its lens would count if it alone were created from `view`, which is that of a place. Concepts
 * that share no word are tried together.
 */
export async function trialUses(view: View, concepts: NewConcept[], signal: AbortSignal): Promise<TrialUses> {
  const trials: Trial[] = [];
  const wordingsOf = ({ name, aliases }: NewConcept): string[] => [name, ...aliases];
  for (const group of apartFromRivals(concepts, wordingsOf)) {
    const written = filesCreating(group, view);
    const places = await glossaryWith(written, view, signal);
    const indexes = new Map(group.map((one) => [idIn(places, written, one), concepts.indexOf(one)]));
    trials.push({ places, indexes, starts: new Set(wordStartsOf(group.flatMap(wordingsOf))) });
  }
  const withAll = await glossaryWith(filesInKg(concepts, view), view, signal);
  return (analysis) => {
    const graphIn = (places: Places): Graph => places.at(analysis.path!).inLanguage(analysis.language);
    const found = startsInBlocks(analysis, graphIn(withAll));
    return trials.flatMap(({ places, indexes, starts }) => {
      const blocks = found.filter((one) => one.starts.some((start) => starts.has(start))).map(({ block }) => block);
      return usagesIn(analysis.against(graphIn(places), { blocks, code: [] }))
        .filter(({ id }) => indexes.has(id))
        .map((usage) => ({ index: indexes.get(usage.id)!, usage }));
    });
  };
}

/** A term that another hides here shares a word with it, so a trial needs only the blocks that have a word of its own. */
function startsInBlocks({ prose, structure }: Analysis, graph: Graph): { block: Block; starts: string[] }[] {
  const matcher = matcherOf(graph);
  return structure.blocks.flatMap((block) => {
    const matches = block.runs.flatMap((run) => findInRun(matcher, prose, run, structure.escapedWords));
    const starts = matches.flatMap(({ terms }) => terms.flatMap(({ concept }) => startsOf(concept)));
    return starts.length > 0 ? { block, starts } : [];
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
