/**
 * The parts of a structure, as they would be found `by` characters further on. Each function spells out its fields,
 * since spreading an object takes several times as long.
 */
import type { Span } from '../text/span';
import type { Block, Comment, Link } from './structure';

export function movedSpan(span: Span, by: number): Span {
  return by === 0 ? span : { start: span.start + by, end: span.end + by };
}

export function movedOffset(offset: number | undefined, by: number): number | undefined {
  return offset === undefined ? undefined : offset + by;
}

export function movedComment({ start, end, reach }: Comment, by: number): Comment {
  return { start: start + by, end: end + by, reach: reach && movedSpan(reach, by) };
}

/** The block without its runs, for a format that finds those after the walk. */
export function movedBlock({ start, end, kind, level, ticked, rowEnd }: Block, by: number): Block {
  return { start: start + by, end: end + by, kind, level, ticked, rowEnd: movedOffset(rowEnd, by), runs: [] };
}

export function movedLink(link: Link, by: number): Link {
  if (by === 0) return link;
  const { start, end, form, targetKind, label, target } = link;
  return {
    start: start + by,
    end: end + by,
    form,
    targetKind,
    label: movedSpan(label, by),
    target: movedSpan(target, by),
  };
}
