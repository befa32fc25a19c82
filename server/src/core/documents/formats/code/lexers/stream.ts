/** Comments and strings from the tokens of a CodeMirror mode, which reads a line at a time. */
import { StringStream } from '@codemirror/streamparser';
import { shifted, type Span } from '../../../../text/span';
import type { CommentOrString } from '../../format';
import { loadMode, type Mode, type ModeName } from './grammars';
import { addScript, codeBefore, endOfLine, restOf, type Lexed, type Lexer } from './lexer';
import { Openings, type Literal, type Opening } from './literals';

/**
 * Some modes scan the whole line for each token, so a longer line is allowed fewer tokens, though always `FEW_TOKENS`.
 */
const TOKENS_TIMES_LENGTH = 10_000_000;
const FEW_TOKENS = 50;
const INDENT = 2;
/** A mode may change its state a few times before it moves on. */
const MOST_EMPTY_TOKENS = 10;

/** A quote that is not an apostrophe. */
const QUOTE = /["`]|'(?![a-z])/;

type Kind = 'comment' | 'string' | 'code';

/**
 * A lexer from a mode. `unknown` has the literals that the mode reads wrongly, which are hidden from it. `guess` takes
 * over when the mode cannot be trusted.
 */
export function streamLexer(name: ModeName, unknown: Literal[], guess: Lexer): Lexer {
  return (text) => new ModeReader(text, loadMode(name), new Openings(text, unknown), guess).read();
}

class ModeReader {
  readonly #lexemes: CommentOrString[] = [];
  readonly #doubts: Span[] = [];
  readonly #state: unknown;
  /** Here-documents that start on the next line. */
  #deferred: Opening[] = [];

  constructor(
    private readonly text: string,
    private readonly mode: Mode,
    private readonly openings: Openings,
    private readonly guess: Lexer,
  ) {
    this.#state = mode.startState?.(INDENT) ?? {};
  }

  read(): Lexed {
    for (let start = 0; start < this.text.length;) {
      const end = endOfLine(this.text, start);
      const reached = this.#readLine(start, end);
      // A literal of several lines has ended, and the rest of its last line is still to be read.
      start = reached > end ? reached : this.#readDeferred(end + 1);
    }
    const last = this.#lexemes.at(-1);
    if (last && this.#kindOfNext() !== 'code') this.#doubts.push(restOf(this.text, last.start));
    for (const lexeme of this.#lexemes)
      if (lexeme.isComment && mayBeInToken(this.text, lexeme)) this.#doubts.push(lexeme);
    return { lexemes: this.#lexemes, doubts: this.#doubts };
  }

  /** Reads the rest of the text by guessing, when the mode can no longer be trusted. */
  #guessRest(start: number): number {
    for (const lexeme of this.guess(this.text.slice(start)).lexemes) this.#lexemes.push(shifted(lexeme, start));
    this.#doubts.push(restOf(this.text, start));
    this.#deferred = [];
    return this.text.length + 1;
  }

  /** Returns how far it got, which is past `end` if a literal goes on. */
  #readLine(start: number, end: number): number {
    // Some modes treat the start of a line specially, so the rest of a line gets a space before it.
    const lead = start === 0 || this.text[start - 1] === '\n' ? '' : ' ';
    const stream = new StringStream(lead + this.text.slice(start, end).replace(/\r$/, ''), INDENT, INDENT);
    const origin = start - lead.length;
    stream.pos = lead.length;
    if (stream.string === '') this.mode.blankLine?.(this.#state, INDENT);
    let continues = this.#lexemes.length > 0 && this.#kindOfNext() !== 'code';
    let hasString = lead !== '';
    for (let left = FEW_TOKENS + TOKENS_TIMES_LENGTH / (end - start); !stream.eol(); left--) {
      const from = origin + stream.pos;
      if (left < 0) return this.#guessRest(from);
      const opening = this.openings.from(from);
      const opensHere = opening?.match.index === from && this.#kindOfNext() === 'code';
      const kind = opensHere ? 'code' : nextToken(this.mode, stream, this.#state);
      const to = origin + stream.pos;
      if (kind !== 'code') {
        // A mode that misreads a string inside a string sees a comment there, which holds the closing quote.
        if (kind === 'comment' && hasString && QUOTE.test(stream.current())) {
          if (this.#kindOfNext() !== 'code') return this.#guessRest(end);
          this.#doubts.push({ start: from, end });
        }
        this.#add({ start: from, end: to, isComment: kind === 'comment' }, continues);
        hasString ||= kind === 'string';
        continues = false;
      } else if (opening && (opensHere || opening.match.index < to)) {
        const reached = this.#readLiteral(opening);
        if (reached > end) return reached;
        stream.pos = reached - origin;
        hasString = true;
      }
    }
    return end;
  }

  #readLiteral(opening: Opening): number {
    const { literal, match } = opening;
    const content = match.index + match[0].length;
    if (!literal.isDeferred) return this.#readContent(opening, match.index, content);
    this.#deferred.push(opening);
    return content;
  }

  #readDeferred(lineStart: number): number {
    let start = lineStart;
    for (const opening of this.#deferred)
      if (start < this.text.length) start = this.#readContent(opening, start, start) + 1;
    this.#deferred = [];
    return start;
  }

  /** Reads a literal's content. If it is never closed, we misread its opening, and can only guess from there on. */
  #readContent({ literal, match }: Opening, start: number, content: number): number {
    const end = literal.end(this.text, content, match);
    if (end < 0) return this.#guessRest(start);
    if (literal.isScript)
      addScript(this.text, { start, end }, this.guess, { lexemes: this.#lexemes, doubts: this.#doubts });
    else this.#lexemes.push({ start, end, isComment: literal.isComment ?? false });
    if (literal.isComment) this.#doubts.push({ start, end });
    return end;
  }

  #add(lexeme: CommentOrString, continues: boolean): void {
    const last = this.#lexemes.at(-1);
    if (last?.isComment === lexeme.isComment && (continues || last.end === lexeme.start)) last.end = lexeme.end;
    else this.#lexemes.push(lexeme);
  }

  /** A mode does not say whether it is inside a string or a comment, so we try a word on a copy of its state. */
  #kindOfNext(): Kind {
    const state = this.mode.copyState?.(this.#state) ?? copyOf(this.#state as object);
    return nextToken(this.mode, new StringStream('word', INDENT, INDENT), state);
  }
}

/**
 * Whether a comment may really be part of a token that the mode does not know: `a#b`, `[a -- b]`, a name in backticks.
 */
function mayBeInToken(text: string, { start, end }: Span): boolean {
  const before = codeBefore(text, start);
  const isOpen = before.lastIndexOf('[') > before.lastIndexOf(']') && text.slice(start, end).includes(']');
  return isOpen || /[^\s;]/.test(before.slice(-1)) || before.split('`').length % 2 === 0;
}

function nextToken(mode: Mode, stream: StringStream, state: unknown): Kind {
  stream.start = stream.pos;
  let style: string | null = null;
  for (let tries = 0; stream.pos === stream.start && tries < MOST_EMPTY_TOKENS; tries++)
    style = mode.token(stream, state);
  if (stream.pos <= stream.start) stream.pos = stream.start + 1;
  return style?.startsWith('comment') ? 'comment' : /^(?:string|character)/.test(style ?? '') ? 'string' : 'code';
}

function copyOf(state: object): object {
  const copy: Record<string, unknown> = { ...state };
  for (const [key, value] of Object.entries(copy)) if (Array.isArray(value)) copy[key] = value.slice();
  return copy;
}
