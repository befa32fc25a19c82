/**
 * Picks the documents in which to look for terms. A sample is enough, so a large project is read whole only for counts.
 */
import { isProgram } from '../core/documents/formats/format';
import { documentFormatOf } from '../core/documents/formats/index';
import type { Structure } from '../core/documents/structure';
import { isMachineMade, isSourcePath, isTest } from '../core/features/discovery/sources';
import type { SourceFile } from '../core/features/discovery/tally';
import type { Language } from '../core/language/language';
import type { Analysis } from '../core/match/analysis';
import { pathFrom } from '../core/text/paths';
import type { View } from '../project/view';
import type { KeptDocuments } from './kept-documents';

/** The limits for one language. */
const MOST_FILES = 1200;
const MOST_CHARACTERS = 4_000_000;
/** In all languages together, the sample reads this many times as much. */
const LANGUAGES = 4;
const MOST_CHARACTERS_OF_A_FILE = 100_000;

interface Sampling {
  /** The file that the user works on. */
  place: string | undefined;
  documents: KeptDocuments;
  /** Called once for each file whose structure is asked for. */
  onParsed: (analysis: Analysis) => void;
}

interface Size {
  files: number;
  characters: number;
}

export interface Sample {
  files: SourceFile[];
  /** The language of the user's file, or else the config's. */
  language: Language | undefined;
}

/** Reads until one language has filled its sample. If a language is wanted, it must be that one. */
export function* sampleOf(view: View, { place, documents, onParsed }: Sampling): Generator<void, Sample> {
  const working = place === undefined ? undefined : (documents.peek(place) ?? view.analyse({ text: '', path: place }));
  const language = working && !isProgram(working.format) ? working.language : view.here.graph.statedLanguage;
  const files: SourceFile[] = [];
  const sizes = new Map<Language, Size>();
  const inAll = { files: 0, characters: 0 };
  for (const path of inOrderOfWorth(documents.paths, view)) {
    yield;
    const analysis = path === undefined ? undefined : documents.peek(path);
    if (!analysis) continue;
    const file = new SampledFile(pathFrom(view.root, analysis.path!), analysis, onParsed);
    const size = sizes.get(file.language) ?? { files: 0, characters: 0 };
    sizes.set(file.language, size);
    if (fullness(size) < 1 && !isMachineMade(file.text, file.isCode)) {
      files.push(file);
      grow(size, file);
    }
    grow(inAll, file);
    if (fullness(inAll) >= LANGUAGES || (fullness(size) >= 1 && file.language === (language ?? file.language))) break;
  }
  return { files, language };
}

function grow(size: Size, { text }: SourceFile): void {
  size.files++;
  size.characters += text.length;
}

function fullness({ files, characters }: Size): number {
  return Math.max(files / MOST_FILES, characters / MOST_CHARACTERS);
}

class SampledFile implements SourceFile {
  readonly text: string;
  readonly language: Language;
  readonly isCode: boolean;
  readonly isTest: boolean;
  #structure: Structure | undefined;

  constructor(
    readonly path: string,
    private readonly analysis: Analysis,
    private readonly onParsed: Sampling['onParsed'],
  ) {
    this.text = analysis.text.slice(0, MOST_CHARACTERS_OF_A_FILE);
    this.language = analysis.language;
    this.isCode = isProgram(analysis.format);
    this.isTest = isTest(path, analysis.format);
  }

  get structure(): Structure {
    if (!this.#structure) this.onParsed(this.analysis);
    return (this.#structure ??= cutAt(this.text.length, this.analysis.structure));
  }
}

function cutAt(length: number, structure: Structure): Structure {
  const code = structure.code.map(({ start, end }) => ({ start, end: Math.min(end, length) }));
  const blocks = structure.blocks.filter(({ end }) => end <= length);
  return { ...structure, blocks, code: code.filter(({ start, end }) => start < end) };
}

/** Pages and code take turns, so that a few pages are not lost among many programs. Tests fill what room is left. */
function* inOrderOfWorth(paths: string[], { root, graph }: View): Generator<string | undefined> {
  const [pages, code, tests]: [string[], string[], string[]] = [[], [], []];
  for (const path of paths) {
    const [name, format] = [pathFrom(root, path), documentFormatOf(path)];
    if (isSourcePath(name) && !graph.file(path))
      (isTest(name, format) ? tests : isProgram(format) ? code : pages).push(path);
    yield undefined;
  }
  const turns = [[...spreadOut(pages)], [...spreadOut(code)]];
  for (let at = 0; at < Math.max(pages.length, code.length); at++) yield* turns.map((kind) => kind[at]);
  yield* spreadOut(tests);
}

/**
 * Yields every item once, in a fixed order whose every prefix is an even sample: the halves, the quarters, and so on.
 */
function* spreadOut<T>(items: readonly T[]): Generator<T> {
  const bits = Math.ceil(Math.log2(items.length || 1));
  for (let step = 0; step < 2 ** bits; step++) {
    let index = 0;
    for (let bit = 0; bit < bits; bit++) index = index * 2 + ((step >> bit) & 1);
    if (index < items.length) yield items[index]!;
  }
}
