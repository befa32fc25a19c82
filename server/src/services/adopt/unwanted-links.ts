/** Judges, from the pages of one glossary, which concepts its authors would not link. */
import { compareText } from '../../core/text/fold';
import type { PageLinks } from './link-census';
import { inLinkingSections, linkedShareOf, withoutTrialRuns } from './link-evidence';

/** The pages that mention a concept, and how many of them link it. */
interface Tally {
  id: string;
  pages: number;
  linked: number;
}

export interface Unwanted extends Tally {
  reason: 'seldom-linked' | 'on-most-pages';
}

/** A smaller project shows no habit, and its few links bother nobody. */
const FEWEST_PAGES = 10;
const FEWEST_MENTIONING = 5;
/** Of the pages that mention a term. */
const SELDOM = 1 / 4;

/**
 * Links on fewer pages than both the number and the share are a handful. They show that the authors link little, but
 * not what, unless a term has more of them than `ofOneTerm`.
 */
const HANDFUL = { pages: 10, share: 1 / 30, ofOneTerm: 2 };
/** Of all pages. With a handful of links, a term that is on so many is unwanted. */
const COMMON = 1 / 10;

/** The list grows until it spares this share of our links, and then while it costs no more than that of the authors'. */
const AIM = { spared: 0.38, lost: 0.1 };
/** A term that is on so many pages, and linked on none, is unwanted whatever the list has already. */
const PLAINLY_UNLINKED = 10;
/** In links. It draws a term that few pages mention towards the share that the authors link of all terms. */
const DOUBT = 0.7;

/**
 * If the team has `reviewed` a list for this glossary, only a term that is on most pages is added: a new one has no
 * links yet, and the links that Lens has made since then say nothing of the authors.
 */
export function unwantedAmong(allPages: PageLinks[], reviewed: boolean): Unwanted[] {
  const pages = withoutTrialRuns(allPages);
  if (pages.length < FEWEST_PAGES) return [];
  const linking = pages.filter(({ linked }) => linked.length > 0).length;
  const isHandful = linking < Math.min(HANDFUL.pages, pages.length * HANDFUL.share);
  const evidence = inLinkingSections(pages);
  const [tallies, shown] = [talliesOf(pages), talliesOf(evidence)];
  const isSeldomLinked = ({ id, linked }: Tally): boolean =>
    linked <= (isHandful ? HANDFUL.ofOneTerm : 0) || linked < shown.get(id)!.pages * SELDOM;
  const seldom = [...tallies.values()].filter((tally) => tally.pages >= FEWEST_MENTIONING && isSeldomLinked(tally));
  const onOver = (share: number): Tally[] => seldom.filter((tally) => tally.pages > pages.length * share);
  const onMost = onOver(1 / 2);
  if (linking === 0) return onMost.map((tally) => ({ ...tally, reason: 'on-most-pages' }));

  const neverLinked = seldom.filter((tally) => tally.linked === 0 && tally.pages >= PLAINLY_UNLINKED);
  const plain = new Set([...onMost, ...neverLinked]);
  const usualShare = linkedShareOf(evidence);
  const unwanted = reviewed
    ? onMost
    : isHandful
      ? onOver(COMMON)
      : leastLinked(seldom, plain, { tallies, shown, usualShare });
  return Array.from(unwanted, (tally) => ({ ...tally, reason: 'seldom-linked' }));
}

interface Evidence {
  /** By id, over all pages. */
  tallies: Map<string, Tally>;
  /** The same, in the sections where the authors link. */
  shown: Map<string, Tally>;
  usualShare: number;
}

/**
 * A fixed share would list nearly every term of a site whose authors link sparingly, so the terms compete. Those that
 * are `plain` are listed in any case.
 */
function leastLinked(candidates: Tally[], plain: Set<Tally>, { tallies, shown, usualShare }: Evidence): Tally[] {
  const shownOn = ({ id }: Tally): number => shown.get(id)?.pages ?? 0;
  const likelyShare = (tally: Tally): number => (tally.linked + DOUBT) / (shownOn(tally) + DOUBT / usualShare);
  const theirLinks = (tally: Tally): number => likelyShare(tally) * shownOn(tally);
  const ourLinks = ({ pages, linked }: Tally): number => pages - linked;
  const total = (count: (tally: Tally) => number): number =>
    [...tallies.values()].reduce((sum, tally) => sum + count(tally), 0);
  let [toSpare, mayLose] = [total(ourLinks) * AIM.spared, total(theirLinks) * AIM.lost];
  const listed: Tally[] = [];
  const ranked = candidates.toSorted((a, b) => likelyShare(a) - likelyShare(b) || compareText(a.id, b.id));
  for (const tally of new Set([...plain, ...ranked])) {
    if (!plain.has(tally) && toSpare <= 0 && theirLinks(tally) > mayLose) continue;
    listed.push(tally);
    toSpare -= ourLinks(tally);
    mayLose -= theirLinks(tally);
  }
  return listed;
}

function talliesOf(pages: PageLinks[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const { linked, unlinked } of pages) {
    for (const id of [...linked, ...unlinked]) {
      if (!tallies.has(id)) tallies.set(id, { id, pages: 0, linked: 0 });
      tallies.get(id)!.pages++;
    }
    for (const id of linked) tallies.get(id)!.linked++;
  }
  return tallies;
}
