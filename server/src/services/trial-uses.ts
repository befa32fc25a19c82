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
import { usesIn } from '../core/match/usages';
import { termKey } from '../core/text/fold';
import { applyEdits, type Span } from '../core/text/span';
import { inSlices } from '../host/pace';
import { isInside } from '../host/paths';
import { UserError } from '../host/user-error';
import { placedFile } from '../project/glossary/placed-file';
import { placingsOf } from '../project/glossary/source-reader';
import type { View } from '../project/view';
import { planNewConcepts } from './authoring/new-terms';

/** The uses in one document, each with the index of its concept. */
export type TrialUses = (analysis: Analysis) => (Span & { index: number })[];

interface Trial {
  places: Places;
  /** Each new concept's index, by the id that it would get. */
  indexes: Map<string, number>;
  /** The beginnings of its concepts' words. */
  starts: Set<string>;
}

const knownStarts = new WeakMap<Concept, string[]>();

/**
 * Counts each concept's uses as if it alone were created at the place of `view`. Concepts that share no word are tried
 * together.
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
  const trialsOf = new Map<Concept, Trial[]>();
  const trialsSharingWordWith = (concept: Concept): Trial[] => {
    if (!trialsOf.has(concept))
      trialsOf.set(
        concept,
        trials.filter(({ starts }) => startsOf(concept).some((start) => starts.has(start))),
      );
    return trialsOf.get(concept)!;
  };
  return (analysis) => {
    const graphIn = (places: Places): Graph => places.at(analysis.path!).inLanguage(analysis.language);
    // A term that another hides in `withAll` shares a word with it, so a trial needs only the blocks with one of its
    // words.
    const blocksOf = new Map(trials.map((trial) => [trial, [] as Block[]]));
    forEachMatch(analysis, graphIn(withAll), (concept, block) => {
      for (const trial of trialsSharingWordWith(concept)) {
        const blocks = blocksOf.get(trial)!;
        if (blocks.at(-1) !== block) blocks.push(block);
      }
    });
    const found: ReturnType<TrialUses> = [];
    for (const [{ places, indexes }, blocks] of blocksOf) {
      if (blocks.length === 0 && analysis.links.length === 0 && !analysis.graphFile) continue;
      for (const { start, end, concepts } of usesIn(analysis.against(graphIn(places), { blocks, code: [] })))
        for (const [at, concept] of concepts.entries()) {
          const index = indexes.get(concept.id);
          if (index !== undefined && concepts.indexOf(concept) === at) found.push({ start, end, index });
        }
    }
    return found;
  };
}

function forEachMatch(
  { prose, structure }: Analysis,
  graph: Graph,
  visit: (concept: Concept, block: Block) => void,
): void {
  const matcher = matcherOf(graph);
  for (const block of structure.blocks)
    for (const run of block.runs)
      for (const { terms } of findInRun(matcher, prose, run, structure.escapedWords))
        for (const { concept } of terms) visit(concept, block);
}

/** The glossary files that Create Concept would write. Their names and scopes affect what is matched. */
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

/**
 * The glossary with the `written` files. To build quickly, it keeps only the concepts that share a word with a new one.
 */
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
