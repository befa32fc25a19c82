import { DefinitionFinder, type Definition } from '../core/features/discovery/definitions';
import { discoverTerms } from '../core/features/discovery/discover';
import { TermKeys } from '../core/features/discovery/term-keys';
import type { Analysis } from '../core/match/analysis';
import { LineIndex, previewOf, type LineRange } from '../core/text/lines';
import type { Span } from '../core/text/span';
import { inSlices, inTurns } from '../host/pace';
import { resolvePath } from '../host/paths';
import type { View } from '../project/view';
import { whyTaken } from './authoring/taken';
import { KeptDocuments } from './kept-documents';
import { unreadIn, type Omission } from './omissions';
import { sampleOf } from './suggestion-sample';
import { trialUses } from './trial-uses';

export interface Occurrence {
  path: string;
  range: LineRange;
  preview: string;
}

interface Count {
  count: number;
  files: number;
}

interface FoundTerm {
  name: string;
  aliases: string[];
  example: Occurrence;
}

export interface ConceptSuggestion extends FoundTerm {
  /** What its lens would show. */
  inProse: Count;
  /** With the names in code. */
  inAll: Count;
  /** The first ones. Those in names only fill the room that prose leaves. */
  occurrences: Occurrence[];
  definition?: Definition<Occurrence>;
}

export interface Suggestions {
  suggestions: ConceptSuggestion[];
  omissions: Omission[];
}

interface Wanted {
  limit: number;
  /** The file that the user works on. The terms of its language come first. */
  place?: string;
  /** How many of each term's occurrences to list. */
  occurrences?: number;
  /** Those to read, if not all of the project. */
  documents?: KeptDocuments;
}

/** Works in short turns, so that the editor's other requests are answered meanwhile. Rejects once `signal` aborts. */
export async function suggestConcepts(view: View, wanted: Wanted, signal: AbortSignal): Promise<Suggestions> {
  const { limit, place, occurrences = 0 } = wanted;
  const documents = wanted.documents ?? (await KeptDocuments.ofProject(view, signal));
  const { terms, omissions } = await inTurns(termsIn(view, { limit, place, documents }), signal);
  if (terms.length === 0) return { suggestions: [], omissions };
  return { suggestions: await withUses(terms, view.at(place ?? view.root), documents, occurrences, signal), omissions };
}

function* termsIn(
  view: View,
  { limit, place, documents }: Wanted & { documents: KeptDocuments },
): Generator<void, { terms: FoundTerm[]; omissions: Omission[] }> {
  const { graph, root } = view;
  const omissions: Omission[] = [];
  const onParsed = (analysis: Analysis): unknown => omissions.push(...unreadIn(view, analysis));
  const { files, language } = yield* sampleOf(view, { place, documents, onParsed });
  const isFree = (term: string): boolean => !whyTaken(view.at(place ?? root), term);
  const terms: FoundTerm[] = [];
  for (const { name, aliases, example } of yield* discoverTerms({ files, graph, limit, language })) {
    const { text, path } = example.file;
    const occurrence = occurrenceIn({ text, path: resolvePath(root, path), lines: new LineIndex(text) }, example);
    if (isFree(name)) terms.push({ name, aliases: aliases.filter(isFree), example: occurrence });
    yield;
  }
  return { terms, omissions };
}

/** The terms come from a sample, and this reads every file for them. */
async function withUses(
  terms: FoundTerm[],
  view: View,
  documents: KeptDocuments,
  room: number,
  signal: AbortSignal,
): Promise<ConceptSuggestion[]> {
  const usesIn = await trialUses(view, terms, signal);
  const keys = new TermKeys(terms.map(({ name, aliases }) => [name, ...aliases]));
  const finder = new DefinitionFinder(keys, occurrenceIn);
  const tallies = terms.map(() => ({
    inProse: { count: 0, files: 0 },
    inAll: { count: 0, files: 0 },
    ofProse: [] as Occurrence[],
    ofNames: [] as Occurrence[],
  }));
  await inSlices(documents.paths, signal, (path) => {
    const analysis = documents.at(path);
    if (!analysis) return;
    const [uses, inNames] = [usesIn(analysis), keys.inNames(analysis.text, analysis.structure.code)];
    for (const { index, usage } of uses) {
      const { inProse, inAll, ofProse } = tallies[index]!;
      inProse.count++;
      inAll.count++;
      if (ofProse.length < room) ofProse.push({ path, range: usage.range, preview: usage.preview });
    }
    for (const { index, ...span } of inNames) {
      const { inAll, ofNames } = tallies[index]!;
      inAll.count++;
      if (ofNames.length < room) ofNames.push(occurrenceIn(analysis, span));
    }
    for (const index of indexesOf(uses)) tallies[index]!.inProse.files++;
    for (const index of indexesOf([...uses, ...inNames])) tallies[index]!.inAll.files++;
    finder.read(analysis);
  });
  return tallies.map(({ ofProse, ofNames, ...tally }, index) => ({
    ...terms[index]!,
    ...tally,
    definition: finder.definitionOf(index),
    occurrences: [...ofProse, ...ofNames].slice(0, room),
  }));
}

function indexesOf(found: { index: number }[]): Set<number> {
  return new Set(found.map(({ index }) => index));
}

function occurrenceIn({ path, text, lines }: Pick<Analysis, 'path' | 'text' | 'lines'>, span: Span): Occurrence {
  return { path: path!, range: lines.rangeOf(span), preview: previewOf(text, span) };
}
