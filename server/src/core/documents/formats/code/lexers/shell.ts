/** Lexes shell scripts. The Bash parser keeps no comments, so we look for `#` in the gaps between its words. */
import { forEachChild, parse, type SyntaxNode } from 'unbash';
import { TooDeep } from '../../../../text/nesting';
import { spansOf, subtract, type Span } from '../../../../text/span';
import { restOf, type Lexed } from './lexer';

const STRINGS = new Set(['SingleQuoted', 'DoubleQuoted', 'AnsiCQuoted', 'LocaleString', 'HereDocBody']);
/** A `#` in one of these is no comment, unless it lies in a command that the node holds. */
const WORDS = new Set(['Word', 'Assignment', 'HereDocDelimiter', 'ArithmeticCommand', 'ArithmeticWord']);
const COMMENT = /(?<![^\s;&|()])#.*/g;
const PLAIN_STRING = /^(?:"[^"`(]*"|'[^']*')$/;
/** Depth is limited, since each nested command substitution is parsed again. */
const DEEPEST_SUBSTITUTION = 12;
const MOST_UNCLOSED = 100;

export function lexShell(text: string): Lexed {
  if (hasManyUnclosed(text)) throw new TooDeep();
  const lexed: Lexed = { lexemes: [], doubts: [] };

  /** Reads the commands of a script, or the elements of an array. */
  function readCommands(root: SyntaxNode, depth: number): void {
    if (depth > DEEPEST_SUBSTITUTION) throw new TooDeep();
    const words: Span[] = [];
    const collect = (node: SyntaxNode): void => {
      if (node.type === 'HereDoc' && node.closing) words.push({ start: node.closing.pos, end: node.closing.end });
      if (!WORDS.has(node.type) && !STRINGS.has(node.type)) return void forEachChild(node, collect);
      words.push(spanOf(node));
      readWord(node, depth);
    };
    forEachChild(root, collect);
    if (root.type === 'Script') for (const { pos } of root.errors ?? []) lexed.doubts.push(restOf(text, pos));
    for (const gap of subtract(spanOf(root), words))
      for (const comment of commentsIn(text, gap)) lexed.lexemes.push({ ...comment, isComment: true });
  }

  function readWord(node: SyntaxNode, depth: number): void {
    // Most words are plain or one plain string, and the parser splits a word into parts only when it is asked to.
    if (node.type === 'Word' && !/["'#]/.test(node.text)) return;
    if (node.type === 'Word' && PLAIN_STRING.test(node.text)) lexed.lexemes.push({ ...spanOf(node), isComment: false });
    else if (STRINGS.has(node.type)) readString(node, depth);
    else if (node.type === 'ArrayValue') readCommands(node, depth + 1);
    else if (node.type !== 'Script') forEachChild(node, (child) => void readWord(child, depth));
    // Skip a script between escaped backticks, whose offsets are not those of the text.
    else if (node.source === undefined) readCommands(node, depth + 1);
  }

  /** Commands in double quotes are code. Those in a here-document are left as text. */
  function readString(node: SyntaxNode, depth: number): void {
    const commands = node.type === 'DoubleQuoted' ? node.parts.filter(({ type }) => type === 'CommandExpansion') : [];
    for (const command of commands) readWord(command, depth);
    for (const part of subtract(spanOf(node), commands.map(spanOf))) lexed.lexemes.push({ ...part, isComment: false });
  }

  readCommands(parse(text), 0);
  lexed.lexemes.sort((a, b) => a.start - b.start);
  return lexed;
}

/** The parser takes quadratic time over substitutions that are never closed. */
function hasManyUnclosed(text: string): boolean {
  let open = 0;
  for (const [mark] of text.matchAll(/\$\(|\)/g)) {
    open = Math.max(0, open + (mark === ')' ? -1 : 1));
    if (open > MOST_UNCLOSED) return true;
  }
  return false;
}

function commentsIn(text: string, gap: Span): Span[] {
  // The character before the gap decides whether a `#` at its start opens a comment.
  const origin = Math.max(0, gap.start - 1);
  return spansOf(text.slice(origin, gap.end), origin, COMMENT).filter(({ start }) => start >= gap.start);
}

function spanOf({ pos, end }: SyntaxNode): Span {
  return { start: pos, end };
}
