import { LRUCache } from 'lru-cache';
import { HttpFailure } from '../../host/http';
import type { Haystack, Service } from '../../project/role';
import { BackOff } from './back-off';
import { mergeFound } from './merge';
import type { Found, Lookup, RemoteFilters, RemoteQuery, RemoteReply, RemoteService } from './remote-haystack';
import { notUnderstood, RemoteFailure } from './replies';

const CACHE_MS = 10 * 60_000;
const CACHE_CHARACTERS = 4_000_000;

/** Loaded on first use: their parsers and language table would slow every start. */
const SERVICES: Partial<Record<Service, () => Promise<RemoteService>>> = {
  GrepApp: async () => (await import('./grep-app')).grepApp,
  Quickwit: async () => (await import('./quickwit')).quickwit,
  QueryRs: async () => (await import('./query-rs')).queryRs,
};

export class RemoteSearch {
  readonly #cache = new LRUCache<string, Found>({
    ttl: CACHE_MS,
    maxSize: CACHE_CHARACTERS,
    sizeCalculation: (found, key) => key.length + JSON.stringify(found).length,
  });
  readonly #backOff = new BackOff();

  /** A failure comes back as a notice, beside whatever else was found. */
  async search(haystack: Haystack, query: RemoteQuery): Promise<RemoteReply> {
    const service = await SERVICES[haystack.service]?.();
    if (!service) throw new Error(`${haystack.service} is not a remote service`);
    const filters = { ...configuredFilters(haystack) };
    for (const name of FILTERS) filters[name] = (query.filters[name] ?? filters[name])?.trim() || undefined;
    const { lookups, scope } = service.plan(haystack, { ...query, filters });

    const outcomes = await Promise.all(lookups.map((lookup) => this.#answer(service, haystack, lookup, query.page)));
    const words = new Set(lookups.filter((_, index) => outcomes[index]!.sent).map((lookup) => lookup.words));
    const sent = words.size > 0 ? [...words].join(', ') + (scope ? ` (${scope})` : '') : undefined;
    const { documents, more, notices } = mergeFound(outcomes.map(({ found }) => found));
    // The totals of two lookups count some files twice.
    const total = outcomes.length === 1 ? outcomes[0]!.found.total : undefined;
    return { documents, more, total, sent, notices, ranked: service.ranks ?? false };
  }

  async #answer(
    service: RemoteService,
    haystack: Haystack,
    lookup: Lookup,
    page: number,
  ): Promise<{ found: Found; sent: boolean }> {
    const keyOf = (ofPage: number): string => JSON.stringify([haystack, lookup.key, ofPage]);
    const cached = this.#cache.get(keyOf(page));
    if (cached) return { found: cached, sent: true };

    const { location } = haystack;
    if (this.#backOff.secondsLeft(location) > 0) return { found: this.#waiting(service, location), sent: false };
    try {
      const found = await lookup.run(this.#cache.get(keyOf(1)));
      if (service.cacheable) this.#cache.set(keyOf(page), found);
      return { found, sent: true };
    } catch (error) {
      // Any other error comes from reading a reply of a shape that nobody foresaw.
      const failure =
        error instanceof RemoteFailure || error instanceof HttpFailure ? error : notUnderstood(service.name);
      const { kind, message } = failure;
      if (failure instanceof RemoteFailure && kind === 'rate-limited') {
        this.#backOff.start(location, failure.retryAfter);
        return { found: this.#waiting(service, location), sent: true };
      }
      return { found: nothing(kind === 'cancelled' ? [] : [{ kind, message }]), sent: true };
    }
  }

  #waiting({ name }: RemoteService, location: string): Found {
    const seconds = this.#backOff.secondsLeft(location);
    const wait = seconds > 120 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} second${seconds === 1 ? '' : 's'}`;
    return nothing([{ kind: 'rate-limited', message: `${name} has had too many requests. Try again in ${wait}.` }]);
  }
}

const FILTERS = ['language', 'repo', 'path'] as const;

/** The filters that a haystack's config sets. Only grep.app has any. */
export function configuredFilters({ service, parameters }: Haystack): RemoteFilters {
  const set = FILTERS.filter((name) => service === 'GrepApp' && parameters[name]?.trim());
  return Object.fromEntries(set.map((name) => [name, parameters[name]!.trim()]));
}

function nothing(notices: Found['notices']): Found {
  return { documents: [], more: false, notices };
}
