import type { Structure } from '../../documents/structure';
import type { Language } from '../../language/language';
import { isAcronym } from '../../text/fold';
import type { Span } from '../../text/span';
import { Imports } from './imports';
import { keyOf, type Word, type WordReader } from './words';

export const LONGEST_PHRASE = 3;
/** Tests are full of made-up examples and of their own scaffolding. */
const TEST_WEIGHT = 0.2;
/**
 * Most phrases are chance pairs of words. To save memory, past this many candidates a phrase must occur twice to become
 * one.
 */
const CROWDED = 20_000;
const PHRASE_SLOTS = 2 ** 24;
/** After this many uses in sentences, a term's spelling is settled, and no more votes are counted. */
const ENOUGH_VOTES = 200;
export const VOTES = { sure: 1, quoted: 0.4, unsure: 0.1 };

export interface SourceFile {
  path: string;
  text: string;
  language: Language;
  /** Whether it is a program, and no page. */
  isCode: boolean;
  isTest: boolean;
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
  /** It declares a type of this name with a role after it: `CargoRepository`. */
  stem?: boolean;
  /** It is the start, or the end, of the longer name of a declared type. */
  startsType?: boolean;
  endsType?: boolean;
  /** The project declares a type, a function or a variable of this name. */
  declared?: boolean;
}

export interface Sighting extends Span, Signs {
  file: SourceFile;
  /** How often the file has it, when those are counted at once. */
  times: number;
  /** Whether its capitals may be due only to a sentence's start or a heading. */
  capitalsUnsure?: boolean;
}

/** A word or phrase in all its spellings, and how many of its occurrences showed each sign. Those in tests count for less. */
export interface Candidate extends Record<keyof Signs, number> {
  words: readonly Word[];
  /** With those in tests counted in full. */
  occurrences: number;
  count: number;
  files: number;
  /** How many of those files are pages, and not code. */
  pages: number;
  lastFile: SourceFile | undefined;
  example: Sighting;
  /** Each spelling, with its votes to be the name. Left out for a candidate that was seen once, as most are. */
  spellings?: Map<string, number>;
}

export class Tally {
  readonly language: Language;
  readonly candidates = new Map<string, Candidate>();
  /** The keys of what pages, files and folders are named after. */
  readonly titles = new Set<string>();
  /** Of those, the titles and file names of pages. */
  readonly pageTitles = new Set<string>();
  readonly imports: Imports;
  pages = 0;
  /** Comments and long paragraphs, so that a licence header counts once and not in every file. */
  readonly paragraphs = new Set<string>();

  /** One bit for each phrase that was seen. A collision only makes a phrase a candidate one sighting early. */
  readonly #met = new Uint8Array(PHRASE_SLOTS / 8);

  constructor(
    readonly reader: WordReader,
    paths: string[],
  ) {
    this.language = reader.language;
    this.imports = new Imports(paths, this.reader);
  }

  add(words: readonly Word[], sighting: Sighting): void {
    if (words.every(({ generic }) => generic)) return;
    const isNew = words.length > 1 && this.#meet(words);
    if (isNew && this.candidates.size > CROWDED && !sighting.declared && !sighting.stem) return;
    const key = keyOf(words);
    const { file } = sighting;
    const weight = file.isTest ? TEST_WEIGHT : 1;
    let candidate = this.candidates.get(key);
    if (candidate) {
      if (candidate.prose < ENOUGH_VOTES) candidate.spellings = vote(spellingsOf(candidate), sighting);
      if (worthAsExample(sighting) > worthAsExample(candidate.example)) candidate.example = sighting;
    } else this.candidates.set(key, (candidate = newCandidate(words, sighting)));
    if (candidate.lastFile !== file) {
      candidate.lastFile = file;
      candidate.files += weight;
      if (!file.isCode) candidate.pages++;
    }
    candidate.occurrences += sighting.times;
    candidate.count += weight * sighting.times;
    if (sighting.prose) candidate.prose += weight;
    if (sighting.noun) candidate.noun += weight;
    if (sighting.highlighted) candidate.highlighted += weight;
    if (sighting.quoted) candidate.quoted += weight;
    if (sighting.type) candidate.type += weight;
    if (sighting.stem) candidate.stem += weight;
    if (sighting.startsType) candidate.startsType += weight;
    if (sighting.endsType) candidate.endsType += weight;
    if (sighting.declared) candidate.declared += weight;
  }

  /** Records the phrase, and returns whether it was seen for the first time. */
  #meet(words: readonly Word[]): boolean {
    let hash = 0;
    for (const { id } of words) hash = Math.imul(hash + id, 0x9e3779b1) ^ (hash >>> 15);
    const slot = (hash >>> 0) % PHRASE_SLOTS;
    const before = this.#met[slot >> 3]!;
    return before !== (this.#met[slot >> 3] = before | (1 << (slot & 7)));
  }
}

export function spellingsOf({ spellings, example }: Candidate): Map<string, number> {
  return spellings ?? vote(new Map(), example);
}

/** Whether most sentences write it as an acronym. */
export function isWrittenAsAcronym(candidate: Candidate): boolean {
  let lead = 0;
  for (const [spelling, votes] of spellingsOf(candidate))
    lead += isAcronym(spelling.replace(/s$/, '')) ? votes : -votes;
  return candidate.words.length === 1 && lead > 0;
}

function newCandidate(words: readonly Word[], example: Sighting): Candidate {
  return {
    words,
    occurrences: 0,
    count: 0,
    files: 0,
    pages: 0,
    lastFile: undefined,
    example,
    spellings: undefined,
    prose: 0,
    noun: 0,
    highlighted: 0,
    quoted: 0,
    type: 0,
    stem: 0,
    startsType: 0,
    endsType: 0,
    declared: 0,
  };
}

/** Adds a sighting's vote for its spelling. Code gets no vote, since it cannot show spaces or hyphens. */
function vote(
  spellings: Map<string, number>,
  { file, start, end, prose, quoted, capitalsUnsure }: Sighting,
): Map<string, number> {
  const spelling = file.text.slice(start, end);
  const votes = !prose ? 0 : capitalsUnsure ? VOTES.unsure : quoted ? VOTES.quoted : VOTES.sure;
  return spellings.set(spelling, (spellings.get(spelling) ?? 0) + votes);
}

function worthAsExample({ noun, type, prose }: Sighting): number {
  return noun ? 3 : type ? 2 : prose ? 1 : 0;
}
