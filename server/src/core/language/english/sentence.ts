import { isSpaceAt, isWordAt } from '../../text/characters';
import type { Span } from '../../text/span';
import { MARKUP, NOT_WORDS, type Place } from '../language';

export interface Token extends Span {
  /** A `thing` is code, a formula or an address, which acts as a noun. The `edge` is past the sentence's ends. */
  kind: 'word' | 'number' | 'thing' | 'mark' | 'edge';
  text: string;
  /** In lower case, with a plain apostrophe. */
  word: string;
}

const EDGE: Token = { kind: 'edge', text: '', word: '', start: -1, end: -1 };
const UNSPOKEN = `${MARKUP}*_~>[]`;
const INSIDE_WORDS = "'’-./";
/** Tokens further away than this say nothing about a word. */
const REACH = 40;

let latest: Sentence | undefined;

/** The tokens on both sides of a place, read only as far as somebody asks. */
export class Sentence {
  readonly written: string;
  readonly #before: Token[] = [];
  readonly #after: Token[] = [];

  constructor(readonly place: Place) {
    this.written = place.text.slice(place.start, place.end).replace(/[\s>]+/g, ' ');
  }

  /** Several questions in a row are often about one place, and then share its tokens. */
  static around(place: Place): Sentence {
    return latest?.place === place ? latest : (latest = new Sentence(place));
  }

  /** -1 is the token before the place, and 1 the token after it. */
  at(distance: number): Token {
    const tokens = distance < 0 ? this.#before : this.#after;
    const step = distance < 0 ? -1 : 1;
    const wanted = distance * step;
    if (wanted <= tokens.length) return tokens[wanted - 1] ?? EDGE;
    while (tokens.length < Math.min(wanted, REACH) && tokens.at(-1) !== EDGE) {
      const last = tokens.at(-1) ?? this.place;
      tokens.push(nextToken(this.place.text, step < 0 ? last.start - 1 : last.end, step));
    }
    return tokens[wanted - 1] ?? EDGE;
  }

  /**
   * Moves away from the place, starting at `distance`, and returns the distance of the first token that fails `passes`.
   */
  past(distance: number, passes: (token: Token) => boolean): number {
    while (this.at(distance) !== EDGE && passes(this.at(distance))) distance += Math.sign(distance);
    return distance;
  }

  /** Whether any token at this distance or further from the place is wanted. */
  has(distance: number, isWanted: (token: Token) => boolean): boolean {
    return this.at(this.past(distance, (token) => !isWanted(token))) !== EDGE;
  }

  /** Whether the word after the token at this distance opens a sentence, and so would have a capital anyway. */
  opensAfter(distance: number): boolean {
    const { kind, text } = this.at(
      this.past(
        distance,
        (token) => (token.kind === 'mark' && !/[\p{Po}\p{Pd}|]/u.test(token.text)) || /^["']$/.test(token.text),
      ),
    );
    return kind === 'edge' || (kind === 'mark' && ':|—–•-'.includes(text));
  }
}

function nextToken(text: string, from: number, step: number): Token {
  let first = from;
  while (text[first] !== undefined && (isSpaceAt(text, first) || UNSPOKEN.includes(text[first]!))) first += step;
  if (text[first] === undefined || endsSentence(text, first)) return EDGE;
  const isThing = text[first] === NOT_WORDS;
  const isWord = isWordAt(text, first);
  let last = first;
  if (isThing) while (text[last + step] === NOT_WORDS) last += step;
  else if (isWord) while (continuesWord(text, last + step, step)) last += step;
  const start = Math.min(first, last);
  const end = Math.max(first, last) + 1;
  const found = text.slice(start, end);
  const kind = isThing ? 'thing' : !isWord ? 'mark' : /^\d[\d.]*$/.test(found) ? 'number' : 'word';
  const lower = found.toLowerCase();
  return { kind, text: found, word: lower.includes('’') ? lower.replaceAll('’', "'") : lower, start, end };
}

function continuesWord(text: string, index: number, step: number): boolean {
  return isWordAt(text, index) || (isWordAt(text, index + step) && INSIDE_WORDS.includes(text[index] ?? ' '));
}

/** The full stops of "e.g." do not end a sentence. */
function endsSentence(text: string, index: number): boolean {
  return '.!?'.includes(text[index]!) && !isWordAt(text, index + 1) && text[index - 2] !== '.';
}
