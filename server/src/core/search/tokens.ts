/** How text becomes the words that the index holds. Files and queries go through the same two steps. */
import { wordEdgesIn } from '../language/unspaced';
import { splitIdentifier } from '../match/identifiers';
import { CharacterClass, classAt } from '../text/characters';
import { isAscii } from '../text/plain-letters';
import type { Span } from '../text/span';

/** A word of a token. Its span is within the token. */
export interface Piece extends Span {
  /** In composed form, with its capitals. */
  word: string;
  /** `joined` is all the parts as one word; `marked` is that with its sigil, as in `$state`. */
  kind: 'part' | 'joined' | 'marked';
  /** How many parts come before it. */
  step: number;
  /** For a letter in a script without spaces: whether a word may start with it, end with it, or both. */
  edges?: number;
}

export const STARTS_WORD = 1;
export const ENDS_WORD = 2;

const SIGILS = '$@#+';
const PHRASE_ENDS = ',;!?|={}。、，；：！？';
/** A longer token is a hash or encoded data, whose parts mean nothing. */
const LONGEST_IDENTIFIER = 64;
/** A longer run is cut, so that no step has to take a whole file. */
const LONGEST_UNSPACED = 1000;
/** One letter with its marks. A Korean syllable may be saved as its two or three parts. */
const LETTER = /[^][\p{M}\u1160-\u11ff\uff9e\uff9f]{0,9}/gu;

/**
 * Visits each run of letters, digits and underscores, with the sigil before it or the `++` of `C++`.
 * Where there are no spaces between words, a token runs until the script changes.
 * A `plain` token, as most are, has only the letters a to z, and so is its own one word.
 * One that is `apart` begins a clause, a paragraph or an item of a list, and so makes no phrase with the one before.
 */
export function scanTokens(
  text: string,
  visit: (start: number, end: number, plain: boolean, apart: boolean) => void,
): void {
  let previousEnd = -1;
  let lineBreaks = 0;
  let apart = false;
  for (let at = 0; at < text.length;) {
    let start = at;
    let code = text.charCodeAt(at);
    if (code === 0x20 || code === 0x0a) {
      if (code === 0x0a && ++lineBreaks > 1) apart = true;
      at++;
      continue;
    }
    while (code >= 0x61 && code <= 0x7a) code = ++at < text.length ? text.charCodeAt(at) : 0;
    const plainLength = at - start;
    const kind = plainLength ? CharacterClass.Word : classIn(text, at++);
    if (kind === CharacterClass.Word) {
      while (at < text.length && runsOn(classIn(text, at))) at++;
      if (at === start + 1) at += languageSuffixLength(text, start);
      if (start - 1 > previousEnd && isSigil(text.charCodeAt(start - 1))) start--;
    } else if (kind === CharacterClass.Unspaced) at = endOfScript(text, start);
    else {
      apart ||= endsPhrase(text, start, lineBreaks > 0);
      continue;
    }
    visit(start, at, at - start === plainLength, apart && previousEnd >= 0);
    previousEnd = at;
    lineBreaks = 0;
    apart = false;
  }
}

/** A token's parts in order, then its wider forms, with the widest last. Empty for a token of only underscores. */
export function piecesOf(token: string): Piece[] {
  if (isUnspaced(token)) return lettersOf(token);
  const start = SIGILS.includes(token[0]!) ? 1 : 0;
  const end = token.length;
  const bare = token.slice(start);
  const word = composed(bare.replaceAll('_', ''));
  if (!word) return [];
  const spans = bare.length <= LONGEST_IDENTIFIER && /_|.\p{Lu}/u.test(bare) ? partsOf(bare) : [];
  const pieces: Piece[] =
    spans.length < 2
      ? []
      : spans.map((span, step) => ({
          word: composed(bare.slice(span.start, span.end)),
          kind: 'part',
          step,
          start: start + span.start,
          end: start + span.end,
        }));
  pieces.push({ word, kind: pieces.length ? 'joined' : 'part', step: 0, start, end });
  if (start) pieces.push({ word: token[0] + word, kind: 'marked', step: 0, start: 0, end });
  return pieces;
}

/** How many positions a token takes. */
export function widthOf(pieces: readonly Piece[]): number {
  return pieces.reduce((width, piece) => width + (piece.kind === 'part' ? 1 : 0), 0);
}

export function isUnspaced(word: string): boolean {
  return classIn(word, 0) === CharacterClass.Unspaced;
}

/** Each letter takes a position, so that a word is found even where a dictionary would cut the sentence otherwise. */
function lettersOf(run: string): Piece[] {
  const letters = Array.from(run.matchAll(LETTER), ({ 0: letter, index }) => ({
    word: composed(letter),
    start: index,
    end: index + letter.length,
  }));
  const edges = new Set(wordEdgesIn(letters.map(({ word }) => word).join('')));
  let offset = 0;
  return letters.map(({ word, start, end }, step) => {
    const starts = edges.has(offset) ? STARTS_WORD : 0;
    offset += word.length;
    return { word, start, end, step, kind: 'part', edges: starts | (edges.has(offset) ? ENDS_WORD : 0) };
  });
}

/** An accent that is saved apart from its capital starts no new part. */
function partsOf(name: string): Span[] {
  return splitIdentifier(isAscii(name) ? name : name.replace(/(?<=\p{Lu})\p{M}(?=\p{Lu}|$)/gu, 'X'));
}

/** The word in composed form, with full-width letters and ligatures replaced by ordinary ones. */
function composed(word: string): string {
  return isAscii(word) ? word : word.normalize('NFKC');
}

function endOfScript(text: string, start: number): number {
  const script = scriptAt(text, start);
  const last = Math.min(text.length, start + LONGEST_UNSPACED);
  let at = start;
  const continues = (): boolean => {
    const kind = classIn(text, at);
    return kind === CharacterClass.Mark || (kind === CharacterClass.Unspaced && scriptAt(text, at) === script);
  };
  do at += text.codePointAt(at)! > 0xffff ? 2 : 1;
  while (at < last && continues());
  return at;
}

function scriptAt(text: string, at: number): 'hiragana' | 'katakana' | 'hangul' | 'other' {
  const code = text.charCodeAt(at);
  if (code >= 0x3040 && code <= 0x30ff) return code < 0x30a0 ? 'hiragana' : 'katakana';
  if (code >= 0xff66 && code <= 0xff9f) return 'katakana';
  return isHangul(code) ? 'hangul' : 'other';
}

function isHangul(code: number): boolean {
  return code >= 0x1100 && (code <= 0x11ff || (code >= 0xac00 && code <= 0xd7a3));
}

/** A stop or a colon ends a phrase only before a space, unlike in `import.meta`. A dash does so only as a bullet. */
function endsPhrase(text: string, at: number, startsLine: boolean): boolean {
  const sign = text[at]!;
  if (sign === '.' || sign === ':' || (sign === '-' && startsLine)) return text.charCodeAt(at + 1) <= 0x20;
  return PHRASE_ENDS.includes(sign);
}

function isSigil(code: number): boolean {
  return code !== 0x20 && SIGILS.includes(String.fromCharCode(code));
}

function languageSuffixLength(text: string, start: number): number {
  const next = text[start + 1];
  if (next !== '+' && next !== '#') return 0;
  return /^(?:c\+\+|[cf]#)(?![a-z])/i.test(text.slice(start, start + 4)) ? (next === '+' ? 2 : 1) : 0;
}

function runsOn(kind: CharacterClass): boolean {
  return kind === CharacterClass.Word || kind === CharacterClass.Mark;
}

/** Korean has spaces, but writes its particles on to the word, so it is searched like Chinese. */
function classIn(text: string, at: number): CharacterClass {
  const code = text.charCodeAt(at);
  if ((code >= 0x61 && code <= 0x7a) || code === 0x5f) return CharacterClass.Word;
  if (code === 0x20) return CharacterClass.Space;
  return isHangul(code) ? CharacterClass.Unspaced : classAt(text, at);
}
