/** Judges, from the pages of one glossary, which concepts its authors would not link. */
import type { PageLinks } from './link-census';

export interface Unwanted {
  id: string;
  /** The pages that mention it, and how many of them link it. */
  pages: number;
  linked: number;
  reason: 'seldom-linked' | 'on-most-pages';
}

export function unwantedAmong(pages: PageLinks[]): Unwanted[] {
  if (pages.length < 10) return [];
  const tallies = new Map<string, { pages: number; linked: number }>();
  for (const { linked, unlinked } of pages)
    for (const id of [...linked, ...unlinked]) {
      const tally = tallies.get(id) ?? { pages: 0, linked: 0 };
      tallies.set(id, { pages: tally.pages + 1, linked: tally.linked + Number(linked.includes(id)) });
    }
  const hasLinks = pages.filter(({ linked }) => linked.length > 0).length >= 3;
  return [...tallies]
    .filter(([, one]) => one.pages >= (hasLinks ? 5 : pages.length / 2) && one.linked < one.pages / 5)
    .map(([id, tally]) => ({ id, ...tally, reason: hasLinks ? 'seldom-linked' : 'on-most-pages' }));
}
