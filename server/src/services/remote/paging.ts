import { LRUCache } from 'lru-cache';
import { MAX_WAIT_MS } from '../../host/http';
import { hasFailed, mergeFound } from './merge';
import type { Found, Keeps } from './remote-haystack';

/** Once a filter has dropped something, reading goes on until this many documents have passed. */
const ENOUGH = 10;
const MOST_PAGES = 5;
const REMEMBERED_PAGES = 500;

/** The pages of one lookup, and the filter that is applied to them here. */
export interface Sifted {
  /** Identifies the lookup together with its filter. */
  key: string;
  /** The service, as users know it. */
  name: string;
  read(page: number): Promise<Found>;
  keeps: Keeps;
}

/** The service's page to read next, or `end` if it has no more. */
type Place = number | 'end';

/** Cuts filtered results into pages. One page of ours may take several of the service's. */
export class Paging {
  readonly #starts = new LRUCache<string, Place>({ max: REMEMBERED_PAGES });

  async page(sifted: Sifted, page: number): Promise<Found> {
    const deadline = performance.now() + MAX_WAIT_MS;
    const keyOf = (ofPage: number): string => `${ofPage} ${sifted.key}`;
    // A page's start is known only from the page before it, so read any skipped pages first.
    const known = this.#starts.get(keyOf(page));
    let start = known ?? 1;
    for (let at = known ? page : 1; start !== 'end'; at++) {
      const { found, next } = await readOn(sifted, start, deadline);
      this.#starts.set(keyOf(at + 1), next);
      if (at === page) return found;
      if (next === start || hasFailed(found)) return { ...found, documents: [] };
      if (performance.now() > deadline) return tooFar(page);
      start = next;
    }
    return { documents: [], more: false, notices: [] };
  }
}

async function readOn(sifted: Sifted, start: number, deadline: number): Promise<{ found: Found; next: Place }> {
  const pages: Found[] = [];
  let [seen, kept] = [0, 0];
  const outcome = (next: Place, more = next !== 'end'): { found: Found; next: Place } => {
    // The service's count includes what the filter drops.
    const total = seen === kept ? pages[0]!.total : undefined;
    return { found: { ...mergeFound(pages), more, total }, next };
  };
  for (let page = start; ; page++) {
    const found = await sifted.read(page);
    const documents = found.documents.filter(sifted.keeps);
    pages.push({ ...found, documents });
    seen += found.documents.length;
    kept += documents.length;
    if (found.unanswered) return outcome(page, page > start);
    if (!found.more) return outcome('end');
    if (kept >= ENOUGH || (kept === seen && kept > 0)) return outcome(page + 1);
    if (pages.length === MOST_PAGES || performance.now() > deadline) {
      const message = `${sifted.name} has more results than were checked against the filters. Ask for more, or add a word to the query.`;
      pages.push({ documents: [], more: true, notices: [{ kind: 'info', message }] });
      return outcome(page + 1);
    }
  }
}

function tooFar(page: number): Found {
  const message = `Page ${page} was not reached in time. With filters, ask for the pages in order.`;
  return { documents: [], more: true, notices: [{ kind: 'slow', message }] };
}
