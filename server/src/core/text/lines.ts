import { firstIndex, type Edit, type Span } from './span';

export interface LinePosition {
  line: number;
  character: number;
}

export interface LineRange {
  start: LinePosition;
  end: LinePosition;
}

/** Converts between offsets and zero-based positions. */
export class LineIndex {
  readonly #starts: number[] = [0];

  constructor(readonly text: string) {
    // Looking for one character is several times as fast as a pattern.
    const fed = text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text;
    for (let at = fed.indexOf('\n'); at >= 0; at = fed.indexOf('\n', at + 1)) this.#starts.push(at + 1);
  }

  positionAt(offset: number): LinePosition {
    const line = firstIndex(this.#starts.length, (index) => this.#starts[index]! > offset) - 1;
    return { line, character: offset - this.#starts[line]! };
  }

  offsetAt({ line, character }: LinePosition): number {
    const start = this.#starts[line];
    return start === undefined ? this.text.length : Math.min(start + character, lineAround(this.text, start).end);
  }

  rangeOf(span: Span): LineRange {
    return { start: this.positionAt(span.start), end: this.positionAt(span.end) };
  }

  spanOf(range: LineRange): Span {
    return { start: this.offsetAt(range.start), end: this.offsetAt(range.end) };
  }
}

/** The line that holds `offset`, without its line end. */
export function lineAround(text: string, offset: number): Span {
  let start = offset;
  let end = offset;
  while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
  while (end < text.length && text[end] !== '\n' && text[end] !== '\r') end++;
  return { start, end };
}

export function lineEndOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}

const PREVIEW_BEFORE = 40;
const PREVIEW_AFTER = 80;

/** The text around a span, on one short line. */
export function previewOf(text: string, span: Span): string {
  return markedPreviewOf(text, span).preview;
}

/** The same as `previewOf`, with the span's position in the preview. */
export function markedPreviewOf(text: string, span: Span): { preview: string; inPreview: Span } {
  const before = /[^\r\n]*$/.exec(text.slice(Math.max(0, span.start - PREVIEW_BEFORE), span.start))![0];
  const after = /^[^\r\n]*/.exec(text.slice(span.end, span.end + PREVIEW_AFTER))![0];
  const lead = before.length === PREVIEW_BEFORE ? '…' + before.replace(/^\S*\s/, '') : before;
  const tail = after.length === PREVIEW_AFTER ? after.replace(/\s\S*$/, '') + '…' : after;
  const words = text.slice(span.start, span.end);
  const oneLine = (part: string): string => part.replace(/\s+/g, ' ').trimStart();
  return {
    preview: oneLine(lead + words + tail).trimEnd(),
    inPreview: { start: oneLine(lead).length, end: oneLine(lead + words).length },
  };
}

/** Adds lines at the end of the text, after a blank line. */
export function appendLines(text: string, ...lines: string[]): Edit {
  const lineEnd = lineEndOf(text);
  const lineEndsThere = /\s*$/.exec(text.slice(-8))![0].split('\n').length - 1;
  const gap = text === '' ? '' : lineEnd.repeat(Math.max(0, 2 - lineEndsThere));
  return { start: text.length, end: text.length, text: gap + lines.join(lineEnd) + lineEnd };
}
