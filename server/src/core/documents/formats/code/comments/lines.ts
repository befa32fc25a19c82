import type { Span } from '../../../../text/span';
import type { JoinedComment } from './join';

/** A line of a comment, without its mark and the spaces around its words. */
export interface Line extends Span {
  text: string;
  /** In columns, from the least indented line. */
  indent: number;
  /** Whether its first word touches the comment mark, as in `//go:embed`. */
  isTight: boolean;
}

/** A comment, with what the rules have found in it so far. Offsets count from its start. */
export class CommentText {
  /** What lies between its opener and its closer. */
  readonly content: Span;
  readonly lines: Line[] = [];
  readonly margins: Span[] = [];
  /** What is not prose. */
  readonly holes: Span[] = [];
  /** What may or may not be prose. */
  readonly unsure: Span[] = [];
  readonly #dropped = new Set<Line>();

  /** `language` is the id of the programming language. `next` is the line of code under the comment. */
  constructor(
    readonly text: string,
    readonly marks: Pick<JoinedComment, 'opener' | 'closer'>,
    readonly language: string,
    readonly next: string,
  ) {
    const { opener, closer } = marks;
    this.content = { start: opener.length, end: text.length - closer.length };
    let { start } = this.content;
    for (const written of text.slice(start, this.content.end).split('\n')) {
      const margin = this.lines.length === 0 ? 0 : marginOf(written, opener, closer);
      if (margin > 0) this.margins.push({ start, end: start + margin });
      this.lines.push(lineOf(written.slice(margin), start + margin));
      start += written.length + 1;
    }
    // The first line of a block comment is indented by its opener, and the others by the code around them.
    const measured = this.lines.slice(closer ? 1 : 0).filter((line) => line.text !== '');
    const least = measured.reduce((indent, line) => Math.min(indent, line.indent), Infinity);
    for (const line of measured) line.indent -= least;
    if (closer) this.lines[0]!.indent = 0;
  }

  /** Marks the lines from `first` up to `end` as not prose. */
  drop(first: number, end = first + 1): void {
    const lines = this.lines.slice(first, end);
    for (const line of lines) this.#dropped.add(line);
    if (lines.length > 0) this.holes.push({ start: lines[0]!.start, end: lines.at(-1)!.end });
  }

  doubt(first: number, end = first + 1): void {
    if (first < end) this.unsure.push({ start: this.lines[first]!.start, end: this.lines[end - 1]!.end });
  }

  /** Marks the first `length` characters of a line as not prose. */
  dropStart({ start }: Line, length: number): void {
    this.holes.push({ start, end: start + length });
  }

  /** Visits each line with words that no rule has dropped. If `visit` returns an index, that line is the next. */
  eachLine(visit: (line: Line, index: number) => number | void): void {
    for (let index = 0; index < this.lines.length;) {
      const line = this.lines[index]!;
      const next = line.text === '' || this.#dropped.has(line) ? undefined : visit(line, index);
      index = Math.max(index + 1, next ?? 0);
    }
  }

  /** The stretches of lines that have words and are not dropped. */
  paragraphs(): Span[] {
    const paragraphs: Span[] = [];
    let previous = -2;
    this.eachLine(({ start, end }, index) => {
      if (index === previous + 1) paragraphs.at(-1)!.end = end;
      else paragraphs.push({ start, end });
      previous = index;
    });
    return paragraphs;
  }

  /** The index of the first line after `index` that `ends` accepts; else the number of lines. */
  until(index: number, ends: (line: Line, index: number) => boolean): number {
    let end = index + 1;
    while (end < this.lines.length && !ends(this.lines[end]!, end)) end++;
    return end;
  }

  /** The index of the first line after those that are indented under this one. */
  endOfIndented(index: number, indent = this.lines[index]!.indent): number {
    return this.until(index, (line) => line.text !== '' && line.indent <= indent);
  }
}

const TAB_WIDTH = 4;

function marginOf(line: string, opener: string, closer: string): number {
  if (closer === '') return opener === '' ? 0 : line.indexOf(opener) + opener.length;
  return opener.startsWith('/*') ? (/^[ \t]*\*+/.exec(line)?.[0].length ?? 0) : 0;
}

function lineOf(written: string, offset: number): Line {
  const text = written.trim();
  const spaces = written.slice(0, written.length - written.trimStart().length);
  const start = offset + spaces.length;
  const indent = spaces.length + (TAB_WIDTH - 1) * (spaces.split('\t').length - 1) + Number(spaces.startsWith('\t'));
  return { start, end: start + text.length, text, indent, isTight: spaces === '' };
}
