/** Comments and strings from the tree of a Lezer grammar. */
import type { SyntaxNodeRef, Tree } from '@lezer/common';
import { firstIndex, overlapping, subtract, type Span } from '../../../../text/span';
import type { CommentOrString } from '../../format';
import type { GrammarName } from './grammars';
import { endOfLine, restOf, type Lexer } from './lexer';
import { treeParser, type Parsed } from './tree';

export interface GrammarUse {
  dialect?: string;
  /** The names of the nodes that hold text and not code. */
  strings: string[];
  /**
   * Matches what opens a string, in a language whose tokens do not depend on its syntax. An error there puts only its
   * own line in doubt, unless it cost the parser a quote. Without this, all that follows an error is in doubt.
   */
  quotes?: RegExp;
  /** Rewrites what the grammar lacks as something that it has, and leaves each offset as it is. */
  mend?: (text: string) => string;
  isDocstring?: (string: SyntaxNodeRef, text: string) => boolean;
}

const COMMENTS = new Set(['Comment', 'LineComment', 'BlockComment', 'Hashbang']);
/** Code inside a string. */
const INTERPOLATION = 'Interpolation';

export function lezerLexer(grammar: GrammarName, use: GrammarUse): Lexer {
  const parse = treeParser(grammar, use.dialect);
  return (text, earlier) => {
    const state = parse(use.mend?.(text) ?? text, earlier as Parsed | undefined);
    const { lexemes, errors } = walk(state.tree, text, use);
    return { lexemes, doubts: doubtsOf(text, errors, lexemes, use.quotes), state };
  };
}

function walk(tree: Tree, text: string, use: GrammarUse): { lexemes: CommentOrString[]; errors: Span[] } {
  const strings = new Set(use.strings);
  const lexemes: CommentOrString[] = [];
  const errors: Span[] = [];
  const cursor = tree.cursor();
  do {
    const { type, from: start, to: end } = cursor;
    if (type.isError) errors.push({ start, end });
    else if (COMMENTS.has(type.name)) lexemes.push({ start, end, isComment: true });
    else if (strings.has(type.name)) {
      const isComment = use.isDocstring?.(cursor, text) ?? false;
      const code = text.slice(start, end).includes('{') ? interpolationsOf(cursor) : [];
      for (const part of subtract({ start, end }, code)) lexemes.push({ ...part, isComment });
    }
  } while (cursor.next());
  return { lexemes: outermost(lexemes), errors };
}

function interpolationsOf({ node }: SyntaxNodeRef): Span[] {
  return node.getChildren(INTERPOLATION).map(({ from, to }) => ({ start: from, end: to }));
}

/** Comments nest in Rust, and a Python format string can hold strings. */
function outermost(lexemes: CommentOrString[]): CommentOrString[] {
  let done = 0;
  return lexemes.sort((a, b) => a.start - b.start).filter(({ start, end }) => start >= done && (done = end) > start);
}

function doubtsOf(text: string, errors: Span[], lexemes: CommentOrString[], quotes: RegExp | undefined): Span[] {
  const doubts: Span[] = [];
  for (const error of errors) {
    const doubted = doubts.at(-1)?.end ?? -1;
    const start = error.start <= doubted ? doubted : text.lastIndexOf('\n', error.start - 1) + 1;
    if (!quotes || touchesString(error, lexemes)) return [...doubts, restOf(text, start)];
    if (error.end <= doubted) continue;
    const lines = { start, end: endOfLine(text, error.end) };
    if (holdsStrayQuote(text, lines, lexemes, quotes)) return [...doubts, restOf(text, start)];
    doubts.push(lines);
  }
  return doubts;
}

function touchesString(error: Span, lexemes: CommentOrString[]): boolean {
  const lexeme = lexemes[firstIndex(lexemes.length, (index) => lexemes[index]!.end >= error.start)];
  return lexeme !== undefined && !lexeme.isComment && lexeme.start <= error.end;
}

function holdsStrayQuote(text: string, lines: Span, lexemes: CommentOrString[], quotes: RegExp): boolean {
  const code = subtract(lines, overlapping(lexemes, lines));
  return code.some(({ start, end }) => quotes.test(text.slice(start, end)));
}
