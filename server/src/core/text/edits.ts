/** Combines edits that are made one after another into edits of the original text. */
import { applyEdits, shifted, type Edit, type Span } from './span';

/** The span of each edit's new text in the result, in order, with how much longer that edit made the text. */
export function resultsOf(edits: readonly Edit[]): (Span & { growth: number })[] {
  let grown = 0;
  return edits
    .toSorted((a, b) => a.start - b.start)
    .map(({ start, end, text }) => {
      const result = { start: start + grown, end: start + grown + text.length, growth: text.length - (end - start) };
      grown += result.growth;
      return result;
    });
}

/** The edits of `text` that have the effect of `first` and then `second`. Edits that touch are merged. */
export function followedBy(text: string, first: readonly Edit[], second: readonly Edit[]): Edit[] {
  const between = applyEdits(text, first);
  const parts: (Span & { growth: number; edit?: Edit })[] = [
    ...resultsOf(first),
    ...second.map((edit) => ({ start: edit.start, end: edit.end, growth: 0, edit })),
  ];
  let grown = 0;
  return clustersOf(parts, (cluster, next) => next.start <= cluster.end).map(({ start, end, members }) => {
    const own = members.flatMap(({ edit }) => (edit ? shifted(edit, -start) : []));
    const from = start - grown;
    for (const { growth } of members) grown += growth;
    return { start: from, end: end - grown, text: applyEdits(between.slice(start, end), own) };
  });
}

/** One edit that does what they all do, with the text between them as it is. */
export function asOneEdit(text: string, edits: readonly Edit[]): Edit {
  const start = Math.min(...edits.map((edit) => edit.start));
  const end = Math.max(...edits.map((edit) => edit.end));
  const own = edits.map((edit) => shifted(edit, -start));
  return { start, end, text: applyEdits(text.slice(start, end), own) };
}

/** Groups spans into clusters, in order. Each span starts a new cluster, unless it `joins` the one before it. */
export function clustersOf<T extends Span>(
  spans: readonly T[],
  joins: (cluster: Span, next: Span) => boolean,
): (Span & { members: T[] })[] {
  const clusters: (Span & { members: T[] })[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = clusters.at(-1);
    if (!last || !joins(last, span)) clusters.push({ start: span.start, end: span.end, members: [span] });
    else {
      last.end = Math.max(last.end, span.end);
      last.members.push(span);
    }
  }
  return clusters;
}
