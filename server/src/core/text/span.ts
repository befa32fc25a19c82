/** A stretch of the original text, in UTF-16 offsets; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface Edit extends Span {
  text: string;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Like `overlaps`, but a cursor at either end counts. */
export function touches(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The first index below `length` where `holds` is true, given that it stays true from there; else `length`. */
export function firstIndex(length: number, holds: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * The span at a cursor, among sorted spans that do not overlap. If one ends there and another starts, the second wins.
 */
export function spanAt<T extends Span>(spans: readonly T[], offset: number): T | undefined {
  const span = spans[firstIndex(spans.length, (index) => spans[index]!.start > offset) - 1];
  return span && offset <= span.end ? span : undefined;
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

export function spansOf(text: string, offset: number, pattern: RegExp): Span[] {
  const spans: Span[] = [];
  // `matchAll` copies the pattern, which takes longer than searching a short text.
  pattern.lastIndex = 0;
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
    spans.push({ start: offset + found.index, end: offset + pattern.lastIndex });
    if (found[0] === '') pattern.lastIndex += text.codePointAt(found.index)! > 0xffff ? 2 : 1;
  }
  return spans;
}

/** What is left of `whole` without `holes`, which may overlap and come in any order. */
export function subtract(whole: Span, holes: Span[]): Span[] {
  const runs: Span[] = [];
  let start = whole.start;
  for (const hole of holes.sort((a, b) => a.start - b.start)) {
    if (hole.start > start && start < whole.end) runs.push({ start, end: Math.min(hole.start, whole.end) });
    start = Math.max(start, hole.end);
  }
  if (start < whole.end) runs.push({ start, end: whole.end });
  return runs;
}

/** The spans that overlap `span`. They must be sorted, and must not overlap each other. */
export function overlapping<T extends Span>(spans: readonly T[], span: Span): T[] {
  if (spans.length === 0) return [];
  const first = firstIndex(spans.length, (index) => spans[index]!.end > span.start);
  return spans.slice(
    first,
    firstIndex(spans.length, (index) => spans[index]!.start >= span.end),
  );
}

/**
 * The text of `whole`, with each span overwritten by its `shown` text or else by `filler`. The spans must be sorted.
 */
export function blanked(
  text: string,
  whole: Span,
  spans: readonly (Span & { shown?: string })[],
  filler: string,
): string {
  let result = '';
  let done = whole.start;
  for (const span of spans) {
    if (span.start < done) continue;
    result += text.slice(done, span.start) + (span.shown ?? filler.repeat(span.end - span.start));
    done = span.end;
  }
  return result + text.slice(done, whole.end);
}

export function shifted<T extends Span>(span: T, by: number): T {
  return { ...span, start: span.start + by, end: span.end + by };
}
