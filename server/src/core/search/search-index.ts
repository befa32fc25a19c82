import type { Language } from '../language/language';
import { compareText } from '../text/fold';
import type { Span } from '../text/span';
import { FIELDS, fieldsOf, isGenerated, isTestCode } from './fields';
import { languageReader, type LanguageReader } from './file-languages';
import { JOINT, jointOf } from './joints';
import { Lexicon } from './lexicon';
import { Postings, withRoom } from './postings';
import { Translations } from './translations';
import { WordTable } from './word-table';

export interface IndexedFile {
  /** Identifies the file, and breaks ties in a ranking. */
  path: string;
  /** Its path below the folder searched. */
  name: string;
}

export interface IndexEntry extends IndexedFile {
  language: Language;
  isGenerated: boolean;
  isTest: boolean;
}

/**
 * Consecutive words. A slot matches any of its `ids`, `gap` positions after the previous slot. With a `joint`, the word
 * must be joined in that way or in one that is more like prose.
 */
export type Phrase = { ids: readonly number[]; gap: number; joint?: number }[];

/** The files that hold something, by number, and for each its count in every field. */
export interface Occurrences {
  files: Int32Array;
  counts: Int32Array;
}

/** An entry is a position with the field's number in its two low bits. */
const FIELD_BITS = 2;
const FIELD_COUNT = 1 << FIELD_BITS;
/** Each file owns whole blocks of positions, so an entry finds its file in one step. */
const BLOCK_BITS = 5;
const ENTRY_BLOCK_BITS = BLOCK_BITS + FIELD_BITS;
/** Unused positions after each field, so that no phrase runs on into the next. */
export const LONGEST_GAP = 8;
/** A joint takes two bits, so a block's joints take two numbers. */
const JOINTS_PER_BLOCK = 2;
const REMOVED = -1;
const TEXT = FIELDS.indexOf('text');

/**
 * A positional inverted index. All files lie end to end on one line of positions, and a file that changes moves to the
 * end. Every statistic is an integer count over the current files, so earlier edits never affect a score.
 */
export class SearchIndex {
  readonly words = new WordTable();
  /** The languages of the current files, in a fixed order. */
  languages: readonly Language[] = [];
  /** The files by number. A removed file leaves a hole until the next `pack`. */
  files: (IndexEntry | undefined)[] = [];
  readonly translations = new Translations();
  /** The number of words in each field of each file. `totalLengths` sums them for each field. */
  lengths: Int32Array = new Int32Array(0);
  readonly totalLengths = FIELDS.map(() => 0);
  /** Grows with every change, so that what is worked out from the index can be kept until the next one. */
  revision = 0;

  readonly #lexicons = new Map<Language, Lexicon>();
  readonly #fileCounts = new Map<Language, number>();
  readonly #postings = new Postings();
  readonly #numbers = new Map<string, number>();
  /** A file's blocks run from its first to the next file's. */
  #firstBlocks = [0];
  #owners: Int32Array = new Int32Array(0);
  /** Where in its file's text each block begins; 0 for a block with none of the text. */
  #offsets: Int32Array = new Int32Array(0);
  #joints: Int32Array = new Int32Array(0);
  /** Scratch space, all zero between calls. */
  #counts: Int32Array = new Int32Array(0);
  #marks: Int32Array = new Int32Array(0);

  constructor(private readonly languageOf: LanguageReader = languageReader()) {}

  get size(): number {
    return this.#numbers.size;
  }

  set(file: IndexedFile, text: string): void {
    this.delete(file.path);
    this.revision++;
    const language = this.languageOf(file.path, text);
    const lexicon = this.lexiconOf(language);
    const { path, name } = file;
    const number =
      this.files.push({ path, name, language, isGenerated: isGenerated(name), isTest: isTestCode(name) }) - 1;
    this.#numbers.set(file.path, number);
    this.#countFile(language, 1);
    this.translations.add(file, text);
    this.lengths = withRoom(this.lengths, this.files.length * FIELD_COUNT);
    const fields = fieldsOf(file.name, text);
    const firstBlock = this.#firstBlocks[number]!;
    let start = firstBlock << BLOCK_BITS;
    let block = -1;
    FIELDS.forEach((name, field) => {
      let width = 0;
      let previousEnd = 0;
      const words = fields[name];
      const length = lexicon.scan(words, (id, position, offset, end) => {
        if (position >= width) {
          this.#join(start + position, jointOf(words, previousEnd, offset));
          width = position + 1;
          previousEnd = end;
        } else {
          // A whole name comes after its parts, at the position of the first.
          for (let part = position; part < width; part++) this.#join(start + part, JOINT.name);
        }
        this.#postings.add(id, ((start + position) << FIELD_BITS) | field);
        if (field !== TEXT || (start + position) >> BLOCK_BITS <= block) return;
        block = (start + position) >> BLOCK_BITS;
        this.#offsets = withRoom(this.#offsets, block + 1);
        this.#offsets[block] = offset;
      });
      this.lengths[number * FIELD_COUNT + field] = length;
      this.totalLengths[field]! += length;
      start += width + LONGEST_GAP;
    });
    const endBlock = (start >> BLOCK_BITS) + 1;
    this.#firstBlocks.push(endBlock);
    this.#owners = withRoom(this.#owners, endBlock).fill(number, firstBlock, endBlock);
    if (this.#postings.wantsPacking) this.pack();
  }

  delete(path: string): void {
    const number = this.#numbers.get(path);
    if (number === undefined) return;
    this.revision++;
    this.#numbers.delete(path);
    this.translations.delete(path);
    this.#countFile(this.files[number]!.language, -1);
    this.files[number] = undefined;
    this.#owners.fill(REMOVED, this.#firstBlocks[number], this.#firstBlocks[number + 1]);
    FIELDS.forEach((_, field) => (this.totalLengths[field]! -= this.lengths[number * FIELD_COUNT + field]!));
  }

  /** Frees the space of removed files, and makes reading fastest. Files get new numbers. */
  pack(): void {
    this.revision++;
    const owners = new Int32Array(this.#firstBlocks.at(-1)!);
    const offsets = new Int32Array(owners.length);
    const joints = new Int32Array(owners.length * JOINTS_PER_BLOCK);
    const shifts = new Int32Array(this.files.length);
    const firstBlocks = [0];
    const files: IndexEntry[] = [];
    this.files.forEach((file, old) => {
      if (!file) return;
      const number = files.push(file) - 1;
      const shift = this.#firstBlocks[old]! - firstBlocks[number]!;
      shifts[old] = shift << ENTRY_BLOCK_BITS;
      firstBlocks.push(this.#firstBlocks[old + 1]! - shift);
      owners.fill(number, firstBlocks[number], firstBlocks[number + 1]);
      const [from, to, first] = [this.#firstBlocks[old]!, this.#firstBlocks[old + 1]!, firstBlocks[number]!];
      offsets.set(this.#offsets.subarray(from, to), first);
      joints.set(this.#joints.subarray(from * JOINTS_PER_BLOCK, to * JOINTS_PER_BLOCK), first * JOINTS_PER_BLOCK);
      this.lengths.copyWithin(number * FIELD_COUNT, old * FIELD_COUNT, (old + 1) * FIELD_COUNT);
      this.#numbers.set(file.path, number);
    });
    const oldOwners = this.#owners;
    this.#postings.pack((entry) => {
      const owner = oldOwners[entry >> ENTRY_BLOCK_BITS]!;
      return owner === REMOVED ? REMOVED : entry - shifts[owner]!;
    });
    this.files = files;
    this.#firstBlocks = firstBlocks;
    this.#owners = owners;
    this.#offsets = offsets;
    this.#joints = joints;
  }

  lexiconOf(language: Language): Lexicon {
    let lexicon = this.#lexicons.get(language);
    if (!lexicon) this.#lexicons.set(language, (lexicon = new Lexicon(language, this.words)));
    return lexicon;
  }

  /** The ids that `lookUp` finds in the lexicons of these languages. */
  idsIn(languages: readonly Language[], lookUp: (lexicon: Lexicon) => readonly number[]): number[] {
    return ([] as number[]).concat(...languages.map((language) => lookUp(this.lexiconOf(language))));
  }

  entryOf(path: string): IndexEntry | undefined {
    return this.files[this.#numbers.get(path) ?? -1];
  }

  /** A 1 for each of these files, by number. */
  marking(paths: Iterable<string>): Uint8Array {
    const marks = new Uint8Array(this.files.length);
    for (const path of paths) if (this.#numbers.has(path)) marks[this.#numbers.get(path)!] = 1;
    return marks;
  }

  find(phrase: Phrase): Occurrences {
    return this.#count(this.#entriesOf(phrase));
  }

  /** For each of these files, the few blocks of its text that hold the greatest weight of different phrases. */
  bestPassages(paths: string[], sought: { phrase: Phrase; weight: number }[], most: number): Map<string, Span[]> {
    const wanted = this.marking(paths);
    const owners = this.#owners;
    const scores = new Map<number, number>();
    for (const { phrase, weight } of paths.length ? sought : []) {
      const blocks = new Set<number>();
      for (const list of this.#entriesOf(phrase)) {
        for (let at = 0; at < list.length; at++) {
          const block = list[at]! >> ENTRY_BLOCK_BITS;
          if ((list[at]! & (FIELD_COUNT - 1)) === TEXT && wanted[owners[block]!]) blocks.add(block);
        }
      }
      for (const block of blocks) scores.set(block, (scores.get(block) ?? 0) + weight);
    }
    const passages = new Map<string, Span[]>(paths.map((path) => [path, []]));
    for (const [block] of [...scores].sort((a, b) => b[1] - a[1] || a[0] - b[0])) {
      const spans = passages.get(this.files[owners[block]!]!.path)!;
      const end = (owners[block + 1] === owners[block] && this.#offsets[block + 1]) || Infinity;
      if (spans.length < most) spans.push({ start: this.#offsets[block]!, end });
    }
    return passages;
  }

  #countFile(language: Language, change: number): void {
    const count = (this.#fileCounts.get(language) ?? 0) + change;
    if (count > 0) this.#fileCounts.set(language, count);
    else this.#fileCounts.delete(language);
    if (this.#fileCounts.size !== this.languages.length)
      this.languages = [...this.#fileCounts.keys()].sort((a, b) => compareText(a.code, b.code));
  }

  #join(position: number, joint: number): void {
    if (joint === JOINT.space) return;
    this.#joints = withRoom(this.#joints, (position >> 4) + 1);
    this.#joints[position >> 4]! |= joint << (2 * position);
  }

  #jointAt(position: number): number {
    return ((this.#joints[position >> 4] ?? 0) >> (2 * position)) & JOINT.name;
  }

  /** The entry of the last word, wherever the phrase occurs. */
  #entriesOf(phrase: Phrase): Int32Array[] {
    let entries: Int32Array[] = [];
    if (phrase.some(({ ids }) => ids.length === 0)) return entries;
    for (const [slot, { ids, gap }] of phrase.entries()) {
      const lists = this.#postings.of(ids);
      entries = slot === 0 ? lists : [this.#following(entries, lists, gap)];
      if (entries.every((list) => list.length === 0)) break;
    }
    if (phrase.every(({ joint }) => joint === undefined)) return entries;
    return entries.map((list) => list.filter((entry) => this.#isJoined(phrase, entry >> FIELD_BITS)));
  }

  #isJoined(phrase: Phrase, lastPosition: number): boolean {
    for (let slot = phrase.length - 1, position = lastPosition; slot >= 0; position -= phrase[slot--]!.gap)
      if (this.#jointAt(position) > (phrase[slot]!.joint ?? JOINT.name)) return false;
    return true;
  }

  /** The entries of `after` that lie `gap` positions after one of `before`. */
  #following(before: Int32Array[], after: Int32Array[], gap: number): Int32Array {
    // One bit for each position, so one number for each block.
    const marks = (this.#marks = withRoom(this.#marks, this.#owners.length + 1));
    for (const list of before) {
      for (let at = 0; at < list.length; at++) {
        const position = (list[at]! >> FIELD_BITS) + gap;
        marks[position >> BLOCK_BITS]! |= 1 << position;
      }
    }
    const found: number[] = [];
    for (const list of after) {
      for (let at = 0; at < list.length; at++) {
        const position = list[at]! >> FIELD_BITS;
        if (marks[position >> BLOCK_BITS]! & (1 << position)) found.push(list[at]!);
      }
    }
    marks.fill(0);
    return new Int32Array(found);
  }

  #count(lists: Int32Array[]): Occurrences {
    const owners = this.#owners;
    const scratch = (this.#counts = withRoom(this.#counts, this.files.length * FIELD_COUNT));
    const found: number[] = [];
    for (const list of lists) {
      for (let at = 0; at < list.length; at++) {
        const file = owners[list[at]! >> ENTRY_BLOCK_BITS]!;
        if (file === REMOVED) continue;
        const row = file << FIELD_BITS;
        if (!(scratch[row]! | scratch[row + 1]! | scratch[row + 2]! | scratch[row + 3]!)) found.push(file);
        scratch[row | (list[at]! & (FIELD_COUNT - 1))]!++;
      }
    }
    const counts = new Int32Array(found.length * FIELD_COUNT);
    for (let at = 0; at < counts.length; at++) {
      const cell = (found[at >> FIELD_BITS]! << FIELD_BITS) | (at & (FIELD_COUNT - 1));
      counts[at] = scratch[cell]!;
      scratch[cell] = 0;
    }
    return { files: new Int32Array(found), counts };
  }
}
