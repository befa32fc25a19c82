export interface Edge {
  /** The ids of the two concepts, in sorted order. */
  from: string;
  to: string;
  kind: 'named' | 'shared-term' | 'co-occurs';
}

/** A term or a paragraph with more concepts than this says nothing about any two of them. */
const LARGEST_TELLING_GROUP = 12;

export function edgeBetween(a: string, b: string, kind: Edge['kind']): Edge {
  return a < b ? { from: a, to: b, kind } : { from: b, to: a, kind };
}

export function isTelling(ids: readonly string[]): boolean {
  return ids.length > 1 && ids.length <= LARGEST_TELLING_GROUP;
}
