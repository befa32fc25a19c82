import { firstIndex, type Span } from '../../../../text/span';

/** A block comment, a docstring, or line comments that follow one another. */
export interface JoinedComment extends Span {
  /** The mark that opens it. Line comments repeat it on each line. */
  opener: string;
  /** Empty for line comments. */
  closer: string;
  /** Whether the parser may be wrong about any of it. */
  isDoubted: boolean;
}

/** How block comments open and close, in all our languages. */
const BLOCKS: [open: RegExp, close: RegExp][] = [
  [/^\/\*(?:\*(?!\/))*!?/, /\*\/$/],
  [/^<!--/, /-->$/],
  [/^[ru]?"""/i, /"""$/],
  [/^[ru]?'''/i, /'''$/],
  [/^--\[=*\[/, /\]=*\]$/],
  [/^\{-(?: ?\|)?/, /-\}$/],
  [/^<#/, /#>$/],
  [/^#=/, /=#$/],
  [/^\n?=\w+/, /=(?:end|cut).*$/],
];
const LINE_MARK = /^(?:\/\/[/!]*|#+[':]?|--+)/;
const LONGEST_MARK = 100;
const NEXT_LINE = /^\r?\n[ \t]*$/;

export function joinComments(text: string, comments: Span[], doubts: Span[]): JoinedComment[] {
  const isDoubted = doubtFinder(doubts);
  const joined: JoinedComment[] = [];
  let trailsCode = false;
  for (const { start, end } of comments) {
    const written = text.slice(start, end).trimEnd();
    const comment = { start, end: start + written.length, ...marksOf(written), isDoubted: isDoubted({ start, end }) };
    const last = joined.at(-1);
    const isAlike = last?.closer === '' && comment.closer === '' && last.opener === comment.opener;
    const gap = isAlike ? text.slice(last.end, start).replace(/^[ \t]+/, '') : '';
    // A comment after code continues only in its own column. Any other comment under it is about the next line.
    if (last && NEXT_LINE.test(gap) && (!trailsCode || columnOf(text, last.start) === columnOf(text, start))) {
      last.end = comment.end;
      last.isDoubted ||= comment.isDoubted;
    } else {
      joined.push(comment);
      trailsCode = comment.closer === '' && text.slice(start - columnOf(text, start), start).trim() !== '';
    }
  }
  return joined;
}

function marksOf(comment: string): Pick<JoinedComment, 'opener' | 'closer'> {
  const head = comment.slice(0, LONGEST_MARK);
  for (const [open, close] of BLOCKS) {
    const opener = open.exec(head)?.[0];
    const closer = opener && close.exec(comment.slice(opener.length).slice(-LONGEST_MARK))?.[0];
    if (opener && closer) return { opener, closer };
  }
  return { opener: LINE_MARK.exec(head)?.[0] ?? '', closer: '' };
}

function columnOf(text: string, offset: number): number {
  return offset - text.lastIndexOf('\n', offset) - 1;
}

function doubtFinder(doubts: Span[]): (span: Span) => boolean {
  const sorted = doubts.toSorted((a, b) => a.start - b.start);
  let furthest = 0;
  const reaches = sorted.map(({ end }) => (furthest = Math.max(furthest, end)));
  return ({ start, end }) => {
    const before = firstIndex(sorted.length, (index) => sorted[index]!.start >= end);
    return before > 0 && reaches[before - 1]! > start;
  };
}
