import type { Structure } from '../../documents/structure';
import type { Language } from '../../language/language';
import type { Span } from '../../text/span';
import { keyOf, WordReader, type Word } from './words';

export const LONGEST_PHRASE = 3;

export interface SourceFile {
  path: string;
  text: string;
  language: Language;
  /** Whether it is a program, and no page. */
  isCode: boolean;
  /** Asking for it may parse the file. */
  readonly structure: Structure;
}

/** What an occurrence shows, beyond that it occurs. */
export interface Signs {
  /** In a sentence or a heading, and not only in code. */
  prose?: boolean;
  /** Used as the name of a thing: "the ledger", "of ledgers", or with a capital in mid-sentence. */
  noun?: boolean;
  /** A whole heading or link text, or in bold or italics. */
  highlighted?: boolean;
  /** In backticks. */
  quoted?: boolean;
  /** The project declares a type of this name. */
  type?: boolean;
  /** The project declares a type, a function or a variable of this name. */
  declared?: boolean;
}

export interface Sighting extends Span, Signs {
  file: SourceFile;
  /** How often the file has it, when those are counted at once. */
  times: number;
  /** Its capitals may be only those of a sentence or a heading. */
  capitalsUnsure?: boolean;
}

/** A word or phrase in all its spellings, and how many of its occurrences showed each sign. */
export interface Candidate extends Record<keyof Signs, number> {
  words: readonly Word[];
  count: number;
  files: number;
  lastFile: SourceFile;
  example: Sighting;
  /** Each with its claim to be the name. Most candidates are seen once, and have only their example's. */
  spellings?: Map<string, number>;
}

export class Tally {
  readonly reader: WordReader;
  readonly candidates = new Map<string, Candidate>();
  /** The keys of what pages, files and folders are named after. */
  readonly titles = new Set<string>();
  /** Long paragraphs, so that a licence header counts once and not in every file. */
  readonly paragraphs = new Set<string>();

  constructor(readonly language: Language) {
    this.reader = new WordReader(language);
  }

  add(words: readonly Word[], sighting: Sighting): void {
    if (words.every(({ generic }) => generic)) return;
    const key = keyOf(words);
    let candidate = this.candidates.get(key);
    if (candidate) {
      candidate.spellings = vote(spellingsOf(candidate), sighting);
      if (candidate.lastFile !== sighting.file) candidate.files++;
      if (worthAsExample(sighting) > worthAsExample(candidate.example)) candidate.example = sighting;
    } else this.candidates.set(key, (candidate = newCandidate(words, sighting)));
    candidate.lastFile = sighting.file;
    candidate.count += sighting.times;
    if (sighting.prose) candidate.prose++;
    if (sighting.noun) candidate.noun++;
    if (sighting.highlighted) candidate.highlighted++;
    if (sighting.quoted) candidate.quoted++;
    if (sighting.type) candidate.type++;
    if (sighting.declared) candidate.declared++;
  }
}

export function spellingsOf({ spellings, example }: Candidate): Map<string, number> {
  return spellings ?? vote(new Map(), example);
}

function newCandidate(words: readonly Word[], example: Sighting): Candidate {
  return {
    words,
    count: 0,
    files: 1,
    lastFile: example.file,
    example,
    spellings: undefined,
    prose: 0,
    noun: 0,
    highlighted: 0,
    quoted: 0,
    type: 0,
    declared: 0,
  };
}

/** Sentences know best how a term is written; code knows only its words. */
function vote(
  spellings: Map<string, number>,
  { file, start, end, prose, capitalsUnsure }: Sighting,
): Map<string, number> {
  const spelling = file.text.slice(start, end);
  return spellings.set(spelling, (spellings.get(spelling) ?? 0) + (!prose ? 0 : capitalsUnsure ? 0.1 : 1));
}

function worthAsExample({ noun, type, prose }: Sighting): number {
  return noun ? 3 : type ? 2 : prose ? 1 : 0;
}
