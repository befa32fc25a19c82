/** Rejoins the pieces into which ICU's dictionary cuts words that it lacks. */
import type { Span } from '../text/span';

const KATAKANA = /^[\p{sc=Katakana}ー]+$/u;

/** A borrowed word that the dictionary lacks falls into pieces of a letter or two: オブ, ザー, バ, ビリ, テ, ィ. */
export function withoutFragments(run: string, segments: Span[]): Span[] {
  const isFragment = ({ start, end }: Span): boolean => end - start <= 2 && KATAKANA.test(run.slice(start, end));
  return groupsOf(segments, isFragment).flatMap((group) =>
    group.some(({ start, end }) => end - start === 1) ? spanOf(group) : group,
  );
}

/** Groups adjacent spans that pass the test. Each other span is a group of its own. */
export function groupsOf(spans: Span[], test: (span: Span) => boolean): Span[][] {
  const groups: Span[][] = [];
  spans.forEach((span, at) => {
    if (spans[at - 1]?.end === span.start && test(span) && test(spans[at - 1]!)) groups.at(-1)!.push(span);
    else groups.push([span]);
  });
  return groups;
}

export function spanOf(group: Span[]): Span {
  return { start: group[0]!.start, end: group.at(-1)!.end };
}
