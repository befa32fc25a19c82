/** How text becomes the words that the index holds. Files and queries go through the same two steps. */
import { splitIdentifier } from '../match/identifiers';
import { CharacterClass, classAt } from '../text/characters';
import type { Span } from '../text/span';

/** A word of a token. Its span is within the token. */
export interface Piece extends Span {
  word: string;
  /** `joined` is all the parts as one word; `marked` is that with its sigil, as in `$state`. */
  kind: 'part' | 'joined' | 'marked';
  /** How many parts come before it. */
  step: number;
}

const SIGILS = '$@#+';
/** A longer token is a hash or encoded data, whose parts mean nothing. */
const LONGEST_IDENTIFIER = 64;

/**
 * Visits each run of letters, digits and underscores, with the sigil before it or the `++` of `C++`.
 * In a script that does not put spaces between words, each letter is a token.
 * A `plain` token, as most are, has only the letters a to z, and so is its own one word.
 */
export function scanTokens(text: string, visit: (start: number, end: number, plain: boolean) => void): void {
  let previousEnd = -1;
  for (let at = 0; at < text.length;) {
    let start = at;
    let code = text.charCodeAt(at);
    if (code === 0x20 || code === 0x0a) {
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
    } else if (kind === CharacterClass.Unspaced) {
      if (text.codePointAt(start)! > 0xffff) at++;
      while (classAt(text, at) === CharacterClass.Mark) at++;
    } else continue;
    visit(start, at, at - start === plainLength);
    previousEnd = at;
  }
}

/** A token's parts in order, then its wider forms: the last piece covers most of it. Bare underscores have none. */
export function piecesOf(token: string): Piece[] {
  const start = SIGILS.includes(token[0]!) ? 1 : 0;
  const end = token.length;
  const bare = token.slice(start);
  const word = foldWord(bare.replaceAll('_', ''));
  if (!word) return [];
  const spans = bare.length <= LONGEST_IDENTIFIER && /_|.\p{Lu}/u.test(bare) ? splitIdentifier(bare) : [];
  const pieces: Piece[] =
    spans.length < 2
      ? []
      : spans.map((span, step) => ({
          word: foldWord(bare.slice(span.start, span.end)),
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

/** Lower case, without accents or full-width forms. */
function foldWord(word: string): string {
  if (/^[ -~]*$/.test(word)) return word.toLowerCase();
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .normalize();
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
  return code >= 0xac00 && code <= 0xd7a3 ? CharacterClass.Unspaced : classAt(text, at);
}
