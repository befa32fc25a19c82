import { setImmediate as nextTurn } from 'node:timers/promises';
import { isProgram } from '../core/documents/formats/format';
import { documentFormatOf } from '../core/documents/formats/index';
import type { Unread } from '../core/documents/structure';
import { discoverTerms } from '../core/features/discovery/discover';
import { isSourcePath } from '../core/features/discovery/sources';
import type { SourceFile } from '../core/features/discovery/tally';
import type { Language } from '../core/language/language';
import { documentLanguage } from '../core/match/document-language';
import { LineIndex, previewOf, type LineRange } from '../core/text/lines';
import { pathFrom } from '../core/text/paths';
import type { Files } from '../host/files';
import { resolvePath } from '../host/paths';
import type { View } from '../project/view';
import { whyTaken } from './authoring/taken';
import { omissionsAt, type Omission } from './omissions';
import { trialUses, type TrialUses } from './trial-uses';

/** A project's vocabulary shows in a sample, so a large one is read whole only to count what was found. */
const MOST_FILES = 4000;
const MOST_CHARACTERS = 4_000_000;
const MOST_CHARACTERS_IN_ALL = 4 * MOST_CHARACTERS;
const MOST_CHARACTERS_OF_A_FILE = 100_000;
/** Another request takes several turns of the event loop to be read and answered. */
const TURN_MS = 1;

export interface ConceptSuggestion {
  name: string;
  aliases: string[];
  example: { path: string; range: LineRange; preview: string };
}

export interface Suggestions<Suggestion = ConceptSuggestion & TrialUses> {
  suggestions: Suggestion[];
  omissions: Omission[];
}

interface Wanted {
  limit: number;
  /** The file that the user works on. The terms of its language come first. */
  place?: string;
}

/** Works in short turns, so that the editor's other requests are answered meanwhile. Rejects once `signal` aborts. */
export async function suggestConcepts(view: View, { limit, place }: Wanted, signal: AbortSignal): Promise<Suggestions> {
  const paths = await view.files.list(view.root, signal);
  const { suggestions, omissions } = await inTurns(suggestFrom(paths, view, { limit, place }), signal);
  const uses = await trialUses(view.at(place ?? view.root), suggestions, signal);
  return { suggestions: suggestions.map((suggestion, index) => ({ ...suggestion, ...uses[index]! })), omissions };
}

async function inTurns<T>(steps: Generator<void, T>, signal: AbortSignal): Promise<T> {
  for (;;) {
    await nextTurn();
    signal.throwIfAborted();
    const turnEnd = performance.now() + TURN_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < turnEnd);
  }
}

function* suggestFrom(
  paths: string[],
  view: View,
  { limit, place }: Wanted,
): Generator<void, Suggestions<ConceptSuggestion>> {
  const { graph, root } = view;
  const working = place === undefined ? undefined : sourceAt(place, view);
  const language = working && !working.isCode ? working.language : view.here.graph.statedLanguage;
  const files = yield* sample(paths, view, language);

  const omissions = new Map<string, Omission[]>();
  const onUnread = ({ path, text }: SourceFile, parts: Unread[]): void => {
    // What runs to the end of a sample may have failed only because it was cut there.
    const whole = parts.filter(({ end }) => end < MOST_CHARACTERS_OF_A_FILE);
    omissions.set(path, omissionsAt(view, { path: resolvePath(root, path), lines: new LineIndex(text) }, whole));
  };
  const suggestions: ConceptSuggestion[] = [];
  for (const { example, ...suggestion } of yield* discoverTerms({ files, graph, limit, language, onUnread })) {
    const { path, text } = example.file;
    const range = new LineIndex(text).rangeOf(example);
    const preview = previewOf(text, example);
    const isFree = (term: string): boolean => !whyTaken(view.at(place ?? root), term);
    const aliases = suggestion.aliases.filter(isFree);
    if (isFree(suggestion.name))
      suggestions.push({ ...suggestion, aliases, example: { path: resolvePath(root, path), range, preview } });
    yield;
  }
  return { suggestions, omissions: [...omissions.values()].flat() };
}

/** It reads on until one language has filled the sample: the wanted one, if there is one. */
function* sample(paths: string[], view: View, wanted: Language | undefined): Generator<void, SourceFile[]> {
  const files: SourceFile[] = [];
  const sizes = new Map<Language, number>();
  let characters = 0;
  for (const path of spreadOut(paths)) {
    if (files.length >= MOST_FILES || characters >= MOST_CHARACTERS_IN_ALL) break;
    yield;
    if (!isSourcePath(pathFrom(view.root, path)) || view.isExcluded(path) || view.graph.file(path)) continue;
    const file = sourceAt(path, view);
    const size = sizes.get(file.language) ?? 0;
    characters += file.text.length;
    if (size >= MOST_CHARACTERS) continue;
    files.push(file);
    sizes.set(file.language, size + file.text.length);
    if (size + file.text.length >= MOST_CHARACTERS && file.language === (wanted ?? file.language)) break;
  }
  return files;
}

function sourceAt(path: string, view: View): SourceFile {
  const text = readOrSkip(path, view.files).slice(0, MOST_CHARACTERS_OF_A_FILE);
  const format = documentFormatOf(path);
  const language = documentLanguage({ text, path, format }, view.at(path).graph, view.root);
  return { path: pathFrom(view.root, path), text, language, isCode: isProgram(format) };
}

/** Every item once, in a fixed order of which any start is an even sample: the halves, the quarters, and so on. */
function* spreadOut<T>(items: readonly T[]): Generator<T> {
  const bits = Math.ceil(Math.log2(items.length || 1));
  for (let step = 0; step < 2 ** bits; step++) {
    let index = 0;
    for (let bit = 0; bit < bits; bit++) index = index * 2 + ((step >> bit) & 1);
    if (index < items.length) yield items[index]!;
  }
}

/** A file that is binary, huge or gone has no words to offer. */
function readOrSkip(path: string, files: Files): string {
  try {
    return files.read(path);
  } catch {
    return '';
  }
}
