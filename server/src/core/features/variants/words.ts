/** The words of some prose, each with the key that its other spellings share. */
import type { Block } from '../../documents/structure';
import type { VariantRules } from '../../language/variants/rules';
import { isAcronym } from '../../text/fold';
import { spansOf, type Span } from '../../text/span';
import { WordTable } from '../../text/word-table';
import type { Prose } from './kept-prose';

const LETTER = '[\\u0300-\\u036fA-Za-z\\dÀ-ÖØ-öø-ɏ]';
/** A possessive ending is left out, and comes as a word of one letter. */
const WORD = new RegExp(`${LETTER}+(?:(?:[-._]|['’](?!s\\b))${LETTER}+)*|[ァ-ヺー]+`, 'g');
/** Of the words with a dot, only a name such as Node.js is no file, host or member. */
const NOT_A_WORD = /^\d|[_'’]|\d-\d|\.(?!js$)/i;
const LONGEST = 40;
const BASE = 1_000_003;

export interface Word {
  text: string;
  /** A hash of its key. The hash of two words in a row is computed from theirs, without building a string. */
  key: number;
  /** Its part of the hash of a compound that it starts. Undefined if it can start none. */
  asFirst: number | undefined;
  /** What a first word's hash is multiplied by before this word's is added. Undefined if it can end no compound. */
  shift: number | undefined;
}

type Visit = (key: number, start: number, end: number, block: Block, isPair: boolean) => void;

/** Reads words, and remembers each spelling so that it is analysed once. */
export class WordReader {
  readonly words: Word[] = [];
  readonly #table = new WordTable(WORD, ',;:()', (text) => this.#learn(text));

  constructor(readonly rules: VariantRules) {}

  /** Visits each word, and each two words with only a space between them that may be a compound. */
  read({ text, blocks }: Prose, visit: Visit): void {
    for (const block of blocks) {
      for (const run of block.runs) {
        let asFirst: number | undefined;
        let firstStart = 0;
        let firstEnd = 0;
        this.#table.forEachIn(text, run, (word, start, end) => {
          if (word) visit(word.key, start, end, block, false);
          if (asFirst !== undefined && word?.shift !== undefined && isSpace(text, firstEnd, start))
            visit(small(Math.imul(asFirst, word.shift) + word.key), firstStart, end, block, true);
          asFirst = word?.asFirst;
          firstStart = start;
          firstEnd = end;
        });
      }
    }
  }

  #learn(text: string): Word | undefined {
    if (text.length < 2 || text.length > LONGEST || NOT_A_WORD.test(text)) return undefined;
    const lower = text.toLowerCase();
    const key = this.rules.keyOf(lettersOf(text));
    const open = /[-.]/.test(text) ? undefined : this.rules.openCompounds;
    const word = {
      text,
      key: hashOf(key),
      asFirst: open && (open.mayOpen(lower) || isAcronym(text)) ? hashOf(lower) : undefined,
      shift: open?.mayEnd(lower) ? shiftOf(key.length) : undefined,
    };
    this.words.push(word);
    return word;
  }
}

export function wordSpansIn(text: string, { start, end }: Span): Span[] {
  return spansOf(text.slice(start, end), start, WORD);
}

/** In lower case, with no hyphen, dot or space. */
export function lettersOf(text: string): string {
  return text.normalize().toLowerCase().replace(/[-. ]/g, '');
}

function isSpace(text: string, start: number, end: number): boolean {
  return end - start === 1 ? ' \n\r'.includes(text[start]!) : text.slice(start, end).trim() === '';
}

function hashOf(key: string): number {
  let hash = 0;
  for (let at = 0; at < key.length; at++) hash = small(Math.imul(hash, BASE) + key.charCodeAt(at));
  return hash;
}

function shiftOf(letters: number): number {
  return letters === 0 ? 1 : Math.imul(shiftOf(letters - 1), BASE);
}

/** Keeps thirty bits, so that V8 stores the number without an allocation. */
function small(hash: number): number {
  return hash & 0x3fffffff;
}
