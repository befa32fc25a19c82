/** Finds strings and comments by how they open and close, where no grammar does it. */
import { endOfLine } from './lexer';

export interface Literal {
  /** A global pattern for its opening. */
  open: RegExp;
  /** Where it ends, given where its content starts. -1 if it is not closed. */
  end: (text: string, from: number, opening: RegExpExecArray) => number;
  isComment?: boolean;
  /** Whether it is likely to hold code of the same language. */
  isScript?: boolean;
  /** Whether its content starts on the next line, as a here-document's does. */
  isDeferred?: boolean;
}

export interface Opening {
  literal: Literal;
  match: RegExpExecArray;
}

/** A literal that has no escapes. */
export function raw(open: RegExp, closer: (opening: RegExpExecArray) => string): Literal {
  const end: Literal['end'] = (text, from, opening) => {
    const at = text.indexOf(closer(opening), from);
    return at < 0 ? at : at + closer(opening).length;
  };
  return { open, end };
}

/**
 * A literal that closes with its opening quote, where `escape` hides the next character. By default only a quote of
 * several characters can span lines.
 */
export function quoted(open: RegExp, escape = '\\', spansLines = false): Literal {
  const end: Literal['end'] = (text, from, [quote]) => {
    for (let at = from; at < text.length && (spansLines || quote.length > 1 || text[at] !== '\n'); at++) {
      if (text[at] === escape) at++;
      else if (text.startsWith(quote, at)) return at + quote.length;
    }
    return -1;
  };
  return { open, end };
}

/**
 * A literal that closes with the last character of its opening. A backslash escapes, and code in braces after `mark` is
 * skipped.
 */
export function interpolated(open: RegExp, mark: string): Literal {
  const end: Literal['end'] = (text, from) => {
    for (let at = from, depth = 0; at < text.length; at++) {
      if (text[at] === '\\') at++;
      else if (text[at] === '{' && (depth > 0 || text[at - 1] === mark)) depth++;
      else if (text[at] === '}' && depth > 0) depth--;
      else if (text[at] === text[from - 1] && depth === 0) return at + 1;
    }
    return -1;
  };
  return { open, end };
}

/** A literal whose opening ends in a bracket, and which closes at the matching one. */
export function bracketed(open: RegExp): Literal {
  const end: Literal['end'] = (text, from) => {
    const left = text[from - 1]!;
    const right = ')]}>'['([{<'.indexOf(left)];
    for (let at = from, depth = 1; at < text.length; at++) {
      if (text[at] === '\\') at++;
      else if (text[at] === left) depth++;
      else if (text[at] === right && --depth === 0) return at + 1;
    }
    return -1;
  };
  return { open, end };
}

/** A literal that closes with the first line that `isLast` accepts. */
export function lines(open: RegExp, isLast: (line: string, opening: RegExpExecArray) => boolean): Literal {
  const end: Literal['end'] = (text, from, opening) => {
    for (let start = from; start < text.length;) {
      const lineEnd = endOfLine(text, start);
      if (isLast(text.slice(start, lineEnd).trimEnd(), opening)) return lineEnd;
      start = lineEnd + 1;
    }
    return -1;
  };
  return { open, end };
}

/**
 * A here-document. In `open`, the group `label` is the closing line, and the group `indented` matches if that line may
 * be indented.
 */
export function hereDocument(open: RegExp): Literal {
  const isLast = (line: string, { groups }: RegExpExecArray): boolean =>
    (groups!.indented ? line.trimStart() : line) === groups!.label;
  return { ...lines(open, isLast), isDeferred: true };
}

export function restOfFile(open: RegExp): Literal {
  return { open, end: (text) => text.length };
}

export function comment(literal: Literal): Literal {
  return { ...literal, isComment: true };
}

/** Finds where literals open, in one pass over a text for each kind. */
export class Openings {
  readonly #next: (RegExpExecArray | null | undefined)[] = [];

  constructor(
    private readonly text: string,
    private readonly literals: readonly Literal[],
  ) {}

  /**
   * The first opening at or after an offset, which must never decrease between calls. In a tie, the literal that is
   * listed first wins.
   */
  from(offset: number): Opening | undefined {
    let first: Opening | undefined;
    this.literals.forEach((literal, index) => {
      const known = this.#next[index];
      const match = known === null || (known && known.index >= offset) ? known : this.skip(literal, offset);
      if (match && (!first || match.index < first.match.index)) first = { literal, match };
    });
    return first;
  }

  /** Skips the openings of one kind that lie before an offset, and returns the next. */
  skip(literal: Literal, offset: number): RegExpExecArray | null {
    literal.open.lastIndex = offset;
    return (this.#next[this.literals.indexOf(literal)] = literal.open.exec(this.text));
  }
}
