import { runInNewContext } from 'node:vm';
import { escapeRegExp } from '../../core/text/escapes';
import type { Span } from '../../core/text/span';
import type { Needle, RemoteDocument, RemoteLine } from './remote-haystack';

const MAX_LINES = 200;
const MAX_LINE_LENGTH = 400;
const BEFORE_MARK = 100;
const MAX_MARKS = 50;
const MARKING_MS = 1000;

/** For services that do not say what matched: marks the needles in the documents' lines, then cuts them. */
export function markAndCut(documents: RemoteDocument[], needles: Needle[]): RemoteDocument[] {
  const source = needles.map(({ text, regex }) => (regex ? text.replace(/^\(\?[a-z]+\)/, '') : escapeRegExp(text)));
  const mark = (): void => {
    const pattern = new RegExp(source.join('|'), 'gi');
    for (const { lines } of documents) for (const line of lines) line.marks = marksIn(line.text, pattern);
  };
  try {
    // A time limit is the only thing that stops a pattern from backtracking for ever on a stranger's text.
    runInNewContext('mark()', { mark }, { timeout: MARKING_MS });
  } catch {
    // The pattern timed out or is not valid in JavaScript, so the results are shown without marks.
  }
  return documents.map((document) => ({ ...document, lines: cutLines(document.lines) }));
}

/** A minified line is cut to the stretch around its first mark. */
export function cutLines(lines: RemoteLine[]): RemoteLine[] {
  return lines.slice(0, MAX_LINES).map((line) => (line.text.length > MAX_LINE_LENGTH ? cutLine(line) : line));
}

export function linesOf(text: string, firstLine = 0): RemoteLine[] {
  return text.split(/\r?\n/, MAX_LINES).map((text, index) => ({ line: firstLine + index, text, marks: [] }));
}

function cutLine({ line, text, marks }: RemoteLine): RemoteLine {
  const edge = (offset: number): number => (/[\udc00-\udfff]/.test(text[offset] ?? '') ? offset - 1 : offset);
  const start = edge(Math.max(0, (marks[0]?.start ?? 0) - BEFORE_MARK));
  const end = edge(Math.min(text.length, start + MAX_LINE_LENGTH));
  const lead = start > 0 ? '…' : '';
  const shift = lead.length - start;
  return {
    line,
    // A slice would keep the whole reply alive in the cache; joining its characters makes a copy.
    text: [lead, ...text.slice(start, end), end < text.length ? '…' : ''].join(''),
    marks: marks
      .filter((mark) => mark.start < end)
      .map((mark) => ({ start: mark.start + shift, end: Math.min(mark.end, end) + shift })),
  };
}

function marksIn(text: string, pattern: RegExp): Span[] {
  const marks: Span[] = [];
  for (const { 0: matched, index } of text.matchAll(pattern)) {
    if (matched && marks.push({ start: index, end: index + matched.length }) === MAX_MARKS) break;
  }
  return marks;
}
