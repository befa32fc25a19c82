import { shifted, subtract, type Span } from '../../../../text/span';
import type { CommentOrString } from '../../format';

/** Where a program's comments and strings are. A docstring counts as a comment. */
export interface Lexed {
  /** In order of position. */
  lexemes: CommentOrString[];
  /** Where the parser may be wrong, in any order. A comment that touches one is never edited. */
  doubts: Span[];
  /** What makes the next version of the text quicker to parse. */
  state?: unknown;
}

/** `earlier` is the `state` that the same lexer gave for an earlier version of the text. */
export type Lexer = (text: string, earlier?: unknown) => Lexed;

const LONGEST_LOOK_BACK = 300;

export function restOf(text: string, start: number): Span {
  return { start, end: text.length };
}

/** Adds a string that is likely to hold a script. What looks like a comment in it gets warnings, but no edits. */
export function addScript(text: string, string: Span, guess: Lexer, into: Lexed): void {
  const { lexemes } = guess(text.slice(string.start, string.end));
  const comments = lexemes.filter(({ isComment }) => isComment).map((lexeme) => shifted(lexeme, string.start));
  const rest = subtract(string, comments).map((span) => ({ ...span, isComment: false }));
  for (const lexeme of [...comments, ...rest].sort((a, b) => a.start - b.start)) into.lexemes.push(lexeme);
  into.doubts.push(string);
}

/** The text before an offset on its line. A long line gives only its last part, so that repeated calls stay cheap. */
export function codeBefore(text: string, offset: number): string {
  const near = text.slice(Math.max(0, offset - LONGEST_LOOK_BACK), offset);
  return near.slice(near.lastIndexOf('\n') + 1);
}

/** The offset of the line feed that ends the line, or of the end of the text. */
export function endOfLine(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}
