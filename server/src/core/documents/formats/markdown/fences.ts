import type { Span } from '../../../text/span';
import { treatmentOfBody } from './bodies';
import { readFence, type DirectiveFence } from './grammar/directives';
import type { Regions } from './regions';

/** Pairs the `:::` and `///` fences of a page, and adds the bodies that are not known to be prose to `regions`. */
export function readDirectives(text: string, fences: readonly Span[], regions: Regions): void {
  const open: (DirectiveFence & Span)[] = [];
  for (const span of fences) {
    const fence = { ...readFence(text, span.start), ...span };
    if (text.slice(span.start, span.end).trim() !== fence.marks) open.push(fence);
    else if (open.length > 0 && fence.marks.startsWith(open.at(-1)!.marks)) {
      const { name, end } = open.pop()!;
      regions.add({ start: end, end: span.start }, treatmentOfBody(name));
    }
  }
  // In MyST an unclosed directive runs to the end of the page. Other generators may need no closing fence.
  for (const { name, end, isMyst } of open)
    if (isMyst && treatmentOfBody(name)) regions.add({ start: end, end: text.length }, 'read-only');
}

/** Excludes the file names between two `--8<--` lines, which MkDocs includes as snippets. */
export function readSnippets(text: string, lines: readonly Span[], regions: Regions): void {
  const fences = lines.filter(({ start, end }) => !/\s/.test(text.slice(start, end).trim()));
  for (let index = 1; index < fences.length; index += 2)
    regions.add({ start: fences[index - 1]!.end, end: fences[index]!.start }, 'not-prose');
}
