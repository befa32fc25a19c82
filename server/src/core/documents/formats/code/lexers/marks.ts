/** Finds comments by a language's comment marks alone, with no grammar. */
import type { Span } from '../../../../text/span';
import type { CommentOrString } from '../../format';
import { endOfLine, restOf, type Lexer } from './lexer';
import { comment, Openings, quoted, raw, type Literal } from './literals';

export interface CommentMarks {
  line: string[];
  block: [open: string, close: string][];
  /** Whether a block comment can hold another. */
  nests?: boolean;
}

const STRINGS = [quoted(/"/g), quoted(/'/g)];

/** A lexer that is good enough for warnings. It puts the whole text in doubt, so nothing is edited. */
export function guessingLexer({ line, block }: CommentMarks, strings: Literal[] = STRINGS): Lexer {
  const literals = [
    ...block.map(([open, close]) => comment(raw(new RegExp(escaped(open), 'g'), () => close))),
    // Neither `https://` nor `a#b` opens a comment.
    ...line.map((mark) => comment({ open: new RegExp(`(?<![\\w:$\\\\])${escaped(mark)}`, 'g'), end: endOfLine })),
    ...strings,
  ];
  return (text) => {
    const lexemes: CommentOrString[] = [];
    const openings = new Openings(text, literals);
    for (let offset = 0, opening; (opening = openings.from(offset));) {
      const { literal, match } = opening;
      const end = literal.end(text, match.index + match[0].length, match);
      // An unclosed quote is an apostrophe or the like. Skip the later ones too, since trying each would take quadratic
      // time.
      if (end < 0) openings.skip(literal, match[0].length > 1 ? text.length : endOfLine(text, match.index));
      else lexemes.push({ start: match.index, end: (offset = end), isComment: literal.isComment ?? false });
    }
    return { lexemes, doubts: [restOf(text, 0)] };
  };
}

/** Spans, in order, that cover every comment and perhaps more, since every comment mark is taken to open one. */
export function possibleComments(text: string, { line, block, nests }: CommentMarks): Span[] {
  const found: Span[] = [];
  for (const mark of line) {
    for (let start = text.indexOf(mark); start >= 0; start = text.indexOf(mark, found.at(-1)!.end))
      found.push({ start, end: endOfLine(text, start) });
  }
  for (const [open, close] of block) {
    for (let start = text.indexOf(open), closer = -1; start >= 0; start = text.indexOf(open, start + open.length)) {
      if (closer < start + open.length) closer = nests ? -1 : text.indexOf(close, start + open.length);
      found.push({ start, end: closer < 0 ? text.length : closer });
      if (closer < 0) break;
    }
  }
  const joined: Span[] = [];
  for (const span of found.sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && text.slice(last.end, span.start).trim() === '') last.end = Math.max(last.end, span.end);
    else joined.push(span);
  }
  return joined;
}

/** Matches a line break with the comment mark after it. */
export function marginPattern({ line }: CommentMarks): RegExp {
  return new RegExp(`\\n[ \\t]*(?:${['*', ...line].map((mark) => `${escaped(mark)}+`).join('|')})[!']?`, 'g');
}

function escaped(mark: string): string {
  return mark.replace(/[^\w#<>!='"-]/g, '\\$&');
}
