/** The Bash parser keeps no comments, so they are what starts with `#` between its words. */
import { forEachChild, parse, type SyntaxNode } from 'unbash';
import { subtract, type Span } from '../../../../text/span';
import type { CommentOrString } from '../../format';
import { restOf, type Lexed } from './lexer';

const STRINGS = new Set(['SingleQuoted', 'DoubleQuoted', 'AnsiCQuoted', 'LocaleString', 'HereDocBody']);
/** A `#` in one of these is no comment, unless it lies in a command that the node holds. */
const WORDS = new Set(['Word', 'Assignment', 'HereDocDelimiter', 'ArithmeticCommand', 'ArithmeticWord']);
const COMMENT = /(?<![^\s;&|()])#.*/g;

export function lexShell(text: string): Lexed {
  const lexed: Lexed = { lexemes: [], doubts: [] };
  readCommands(parse(text), text, lexed);
  lexed.lexemes.sort((a, b) => a.start - b.start);
  return lexed;
}

/** Of a script, or of the elements of an array. */
function readCommands(root: SyntaxNode, text: string, lexed: Lexed): void {
  const words: Span[] = [];
  const collect = (node: SyntaxNode): void => {
    if (node.type === 'HereDoc' && node.closing) words.push({ start: node.closing.pos, end: node.closing.end });
    if (!WORDS.has(node.type) && !STRINGS.has(node.type)) return void forEachChild(node, collect);
    words.push(spanOf(node));
    readWord(node, text, lexed);
  };
  forEachChild(root, collect);
  if (root.type === 'Script') for (const { pos } of root.errors ?? []) lexed.doubts.push(restOf(text, pos));
  for (const gap of subtract(spanOf(root), words)) {
    // The character before the gap decides whether a `#` at its start opens a comment.
    const origin = Math.max(0, gap.start - 1);
    for (const { 0: found, index } of text.slice(origin, gap.end).matchAll(COMMENT)) {
      const start = origin + index;
      if (start >= gap.start) lexed.lexemes.push({ start, end: start + found.length, isComment: true });
    }
  }
}

function readWord(node: SyntaxNode, text: string, lexed: Lexed): void {
  if (STRINGS.has(node.type)) return void lexed.lexemes.push(...stringAround(node, text, lexed));
  // Between escaped backticks, offsets are not the text's.
  if (node.type === 'Script' && node.source !== undefined) return;
  if (node.type === 'Script' || node.type === 'ArrayValue') readCommands(node, text, lexed);
  else forEachChild(node, (child) => void readWord(child, text, lexed));
}

/** Commands in double quotes are code. Those in a here-document are left as text, as most are for another machine. */
function stringAround(node: SyntaxNode, text: string, lexed: Lexed): CommentOrString[] {
  const commands = node.type === 'DoubleQuoted' ? node.parts.filter(({ type }) => type === 'CommandExpansion') : [];
  for (const command of commands) readWord(command, text, lexed);
  return subtract(spanOf(node), commands.map(spanOf)).map((part) => ({ ...part, isComment: false }));
}

function spanOf({ pos, end }: SyntaxNode): Span {
  return { start: pos, end };
}
