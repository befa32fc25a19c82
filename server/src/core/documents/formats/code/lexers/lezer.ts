/** Comments and strings from the tree of a Lezer grammar. */
import type { SyntaxNodeRef, Tree } from '@lezer/common';
import { overlapping, subtract, type Span } from '../../../../text/span';
import type { CommentOrString } from '../../format';
import type { GrammarName } from './grammars';
import { endOfLine, restOf, type Lexer } from './lexer';
import { treeParser, type Parsed } from './tree';

export interface GrammarUse {
  dialect?: string;
  /** The names of the nodes that hold text and not code. */
  strings: string[];
  /**
   * Matches each character that can open a string. With it, a parse error puts only its own line in doubt, unless that
   * line has a stray quote. Without it, everything after an error is in doubt, as is right where markup or indentation
   * opens a string.
   */
  quotes?: RegExp;
}

interface ParseError extends Span {
  isInString: boolean;
}

const COMMENTS = new Set(['Comment', 'LineComment', 'BlockComment', 'Hashbang']);
/** Code inside a string. */
const INTERPOLATION = 'Interpolation';

export function lezerLexer(grammar: GrammarName, use: GrammarUse): Lexer {
  const parse = treeParser(grammar, use.dialect);
  return (text, earlier) => {
    const state = parse(text, earlier as Parsed | undefined);
    const { lexemes, errors } = walk(state.tree, text, use);
    return { lexemes, doubts: doubtsOf(text, errors, lexemes, use.quotes), state };
  };
}

function walk(tree: Tree, text: string, use: GrammarUse): { lexemes: CommentOrString[]; errors: ParseError[] } {
  const strings = new Set(use.strings);
  const lexemes: CommentOrString[] = [];
  const errors: ParseError[] = [];
  let endOfStrings = -1;
  const cursor = tree.cursor();
  do {
    const { type, from: start, to: end } = cursor;
    if (type.isError)
      errors.push({ start, end, isInString: start < endOfStrings || strings.has(cursor.node.parent?.name ?? '') });
    else if (COMMENTS.has(type.name)) lexemes.push({ start, end, isComment: true });
    else if (strings.has(type.name)) {
      endOfStrings = Math.max(endOfStrings, end);
      const code = text.slice(start, end).includes('{') ? interpolationsOf(cursor) : [];
      for (const part of subtract({ start, end }, code)) lexemes.push({ ...part, isComment: false });
    }
  } while (cursor.next());
  return { lexemes: outermost(lexemes), errors };
}

function interpolationsOf({ node }: SyntaxNodeRef): Span[] {
  return node.getChildren(INTERPOLATION).map(({ from, to }) => ({ start: from, end: to }));
}

/** Removes the lexemes that lie inside others. Comments nest in Rust, and a Python format string can hold strings. */
function outermost(lexemes: CommentOrString[]): CommentOrString[] {
  let done = 0;
  return lexemes.sort((a, b) => a.start - b.start).filter(({ start, end }) => start >= done && (done = end) > start);
}

function doubtsOf(text: string, errors: ParseError[], lexemes: CommentOrString[], quotes: RegExp | undefined): Span[] {
  const doubts: Span[] = [];
  for (const error of errors) {
    const doubted = doubts.at(-1)?.end ?? -1;
    const start = error.start <= doubted ? doubted : text.lastIndexOf('\n', error.start - 1) + 1;
    if (!quotes || error.isInString) return [...doubts, restOf(text, start)];
    if (error.end <= doubted) continue;
    const lines = { start, end: endOfLine(text, error.end) };
    if (holdsStrayQuote(text, lines, lexemes, quotes)) return [...doubts, restOf(text, start)];
    doubts.push(lines);
  }
  return doubts;
}

function holdsStrayQuote(text: string, lines: Span, lexemes: CommentOrString[], quotes: RegExp): boolean {
  const code = subtract(lines, overlapping(lexemes, lines));
  return code.some(({ start, end }) => quotes.test(text.slice(start, end)));
}
