/** Works out, from the pages that one glossary applies to, which concepts its authors would not link. */
import type { PageLinks } from './link-census';

/** How the pages treat one concept. */
interface Tally {
  id: string;
  /** How many pages mention it. */
  pages: number;
  /** How many pages link it. */
  linked: number;
  /** How many pages link it, or would after Link Terms. The rest have it only in a compound or in another sense. */
  chances: number;
}

export interface Unwanted extends Tally {
  reason: 'seldom-linked' | 'on-most-pages';
}

const FEWEST_PAGES = 5;
/** A term that is linked in this share of its chances is wanted, however often the other terms are linked. */
const OFTEN = 1 / 5;
/** A term is seldom linked if it has under this share of the links that it would have at the site's usual rate. */
const SELDOM = 2 / 3;
/** Added to a term's links, so that a term on few pages is not listed by chance. */
const BENEFIT_OF_DOUBT = 0.5;
/**
 * A site that links less than this is treated as having this rate, since no term could fall short of a rate near zero.
 */
const LOWEST_USUAL_RATE = 1 / 40;
/**
 * Such a site cannot show which terms it wants. There, an everyday word is listed unless this share of its pages link
 * it, as a link could have the wrong sense.
 */
const EVERYDAY_RATE = 1 / 10;

export function unwantedAmong(pages: PageLinks[], isEveryday: (id: string) => boolean): Unwanted[] {
  const tallies = [...talliesOf(pages).values()];
  const total = (count: 'linked' | 'chances'): number => tallies.reduce((sum, tally) => sum + tally[count], 0);
  const hasLinks = total('linked') > 0;
  const hardlyLinks = total('linked') <= total('chances') * LOWEST_USUAL_RATE;
  const usualRate = hardlyLinks ? LOWEST_USUAL_RATE : total('linked') / total('chances');
  const onMost = onMostPages(pages);
  const isUnwanted = ({ id, pages, linked, chances }: Tally): boolean => {
    if (onMost.has(id) && linked <= chances * usualRate) return true;
    if (!hasLinks || pages < FEWEST_PAGES) return false;
    if (hardlyLinks && isEveryday(id) && linked < pages * EVERYDAY_RATE) return true;
    return linked + BENEFIT_OF_DOUBT < chances * usualRate * SELDOM;
  };
  const reason = hasLinks ? 'seldom-linked' : 'on-most-pages';
  return tallies.filter((tally) => !isOftenLinked(tally) && isUnwanted(tally)).map((tally) => ({ ...tally, reason }));
}

function isOftenLinked({ linked, chances }: Tally): boolean {
  return linked > 0 && linked >= chances * OFTEN;
}

/** The glossary's own files are left out, as a small project may have more of them than of pages. */
export function onMostPages(allPages: PageLinks[]): Set<string> {
  const pages = allPages.filter(({ isEntry }) => !isEntry);
  const onMost = [...talliesOf(pages).values()].filter(
    ({ chances }) => chances >= FEWEST_PAGES && chances > pages.length / 2,
  );
  return new Set(onMost.map(({ id }) => id));
}

function talliesOf(pages: PageLinks[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const { mentioned, linked, unlinked } of pages) {
    for (const id of new Set([...mentioned, ...linked])) {
      if (!tallies.has(id)) tallies.set(id, { id, pages: 0, linked: 0, chances: 0 });
      tallies.get(id)!.pages++;
    }
    for (const id of linked) tallies.get(id)!.linked++;
    for (const id of [...linked, ...unlinked]) tallies.get(id)!.chances++;
  }
  return tallies;
}
