import { BestPlaces } from '../core/features/discovery/best-places';
import { DefinitionFinder, type Definition } from '../core/features/discovery/definitions';
import { discoverTerms } from '../core/features/discovery/discover';
import { TermKeys } from '../core/features/discovery/term-keys';
import { WordReader } from '../core/features/discovery/words';
import { DEFAULT_LANGUAGE } from '../core/language/index';
import type { Language } from '../core/language/language';
import type { Analysis } from '../core/match/analysis';
import { groupedBy } from '../core/text/groups';
import { LineIndex, markedPreviewOf, type LineRange } from '../core/text/lines';
import type { Span } from '../core/text/span';
import { withLessGarbage } from '../host/heap';
import { inSlices, inTurns } from '../host/pace';
import { resolvePath } from '../host/paths';
import type { View } from '../project/view';
import { whyTaken } from './authoring/taken';
import { KeptDocuments } from './kept-documents';
import { unreadIn, type Omission } from './omissions';
import { sampleOf } from './suggestion-sample';
import { trialUses, type TrialUses } from './trial-uses';

export interface Occurrence {
  path: string;
  range: LineRange;
  preview: string;
  inPreview: Span;
}

interface Count {
  count: number;
  files: number;
}

interface FoundTerm {
  name: string;
  aliases: string[];
  example: Occurrence;
  /** The language of its example. */
  language: Language;
}

export interface ConceptSuggestion extends FoundTerm {
  /** The count that its code lens would show. */
  inProse: Count;
  /** The count including names in code. */
  inAll: Count;
  /** The occurrences that are most worth opening, best first. */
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
  /** Called with the share of the sample that has been read. */
  onProgress?: (share: number) => void;
}

/** Counts some terms in the documents that it is shown, in order of path. */
interface Counter {
  read: (analysis: Analysis) => void;
  suggestions: () => ConceptSuggestion[];
}

/** Works in short turns, so that the editor's other requests are answered meanwhile. Rejects once `signal` aborts. */
export function suggestConcepts(view: View, wanted: Wanted, signal: AbortSignal): Promise<Suggestions> {
  return withLessGarbage(async () => {
    const documents = await KeptDocuments.ofProject(view, signal);
    const { read, suggestions, omissions } = await sampledConcepts(view, wanted, documents, signal);
    await inSlices(documents.paths, signal, (path) => {
      const analysis = documents.take(path);
      if (analysis) read(analysis);
    });
    return { suggestions: suggestions(), omissions };
  });
}

/** Finds terms in a sample of the documents, and returns a counter to run over all of them. */
export async function sampledConcepts(
  view: View,
  wanted: Wanted,
  documents: KeptDocuments,
  signal: AbortSignal,
): Promise<Counter & { omissions: Omission[] }> {
  const reader = new WordReader(DEFAULT_LANGUAGE);
  const { terms, omissions } = await inTurns(termsIn(view, wanted, documents, reader), signal);
  if (terms.length === 0) return { read() {}, suggestions: () => [], omissions };
  const usesIn = await trialUses(view.at(wanted.place ?? view.root), terms, signal);
  return { ...counterOf(terms, reader, usesIn, wanted.occurrences ?? 0), omissions };
}

function* termsIn(
  view: View,
  { limit, place, onProgress }: Wanted,
  documents: KeptDocuments,
  reader: WordReader,
): Generator<void, { terms: FoundTerm[]; omissions: Omission[] }> {
  const { graph, root } = view;
  const omissions: Omission[] = [];
  let parsed = 0;
  const onParsed = (analysis: Analysis): void => {
    omissions.push(...unreadIn(view, analysis));
    onProgress?.(++parsed / files.length);
  };
  const { files, language } = yield* sampleOf(view, { place, documents, onParsed });
  const isFree = (term: string): boolean => !whyTaken(view.at(place ?? root), term);
  const terms: FoundTerm[] = [];
  for (const { name, aliases, example } of yield* discoverTerms({ files, graph, limit, language, reader })) {
    const { text, path, language } = example.file;
    const occurrence = occurrenceIn({ text, path: resolvePath(root, path), lines: new LineIndex(text) }, example);
    if (isFree(name)) terms.push({ name, aliases: aliases.filter(isFree), example: occurrence, language });
    yield;
  }
  return { terms, omissions };
}

function counterOf(terms: FoundTerm[], reader: WordReader, usesIn: TrialUses, room: number): Counter {
  const keys = new TermKeys(
    terms.map(({ name, aliases }) => [name, ...aliases]),
    reader,
  );
  const finder = new DefinitionFinder(keys, occurrenceIn);
  const tallies = terms.map(({ language }) => ({
    inProse: { count: 0, files: 0 },
    inAll: { count: 0, files: 0 },
    best: new BestPlaces<Occurrence>(language, room),
  }));
  return {
    read(analysis) {
      const uses = groupedBy(usesIn(analysis), ({ index }) => index);
      const inNames = groupedBy(keys.inNames(analysis.text, analysis.structure.code), ({ index }) => index);
      const placeOf = (span: Span): Occurrence => occurrenceIn(analysis, span);
      for (const index of new Set([...uses.keys(), ...inNames.keys()])) {
        const { inProse, inAll, best } = tallies[index]!;
        const [ofProse = [], ofNames = []] = [uses.get(index), inNames.get(index)];
        inProse.count += ofProse.length;
        if (ofProse.length > 0) inProse.files++;
        inAll.count += ofProse.length + ofNames.length;
        inAll.files++;
        best.add(analysis, 'prose', ofProse, placeOf);
        best.add(analysis, 'name', ofNames, placeOf);
      }
      finder.read(analysis);
    },
    suggestions: () =>
      tallies.map(({ best, ...tally }, index) => ({
        ...terms[index]!,
        ...tally,
        definition: finder.definitionOf(index),
        occurrences: best.places,
      })),
  };
}

function occurrenceIn({ path, text, lines }: Pick<Analysis, 'path' | 'text' | 'lines'>, span: Span): Occurrence {
  return { path: path!, range: lines.rangeOf(span), ...markedPreviewOf(text, span) };
}
