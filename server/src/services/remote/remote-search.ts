import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { HttpFailure } from '../../host/http';
import type { Haystack, Service } from '../../project/role';
import { BackOff } from './back-off';
import { hasFailed, mergeFound } from './merge';
import { Paging } from './paging';
import type { Race } from './race';
import type { Found, Keeps, Lookup, RemoteFilters, RemoteQuery, RemoteReply, RemoteService } from './remote-haystack';
import { notUnderstood, RemoteFailure } from './replies';
import { fileTests, repoTests, wordTests } from './sieve';

const CACHE_MS = 10 * 60_000;
const CACHE_CHARACTERS = 4_000_000;
const REMEMBERED_QUERIES = 100;

/** Loaded on first use: their parsers and language table would slow every start. */
const SERVICES: Partial<Record<Service, () => Promise<RemoteService>>> = {
  GrepApp: async () => (await import('./grep-app')).grepApp,
  Quickwit: async () => (await import('./quickwit')).quickwit,
  QueryRs: async () => (await import('./query-rs')).queryRs,
  OpenSearch: async () => (await import('./opensearch/source')).openSearch,
};

export interface RemoteOptions {
  /** Extra filters that are not in the query. `key` identifies them. */
  also?: { key: unknown; tests: Keeps[] };
  /** Without a race, we wait for this source however early the others answer. */
  race?: Race;
}

export class RemoteSearch {
  readonly #cache = new LRUCache<string, Found>({
    ttl: CACHE_MS,
    maxSize: CACHE_CHARACTERS,
    sizeCalculation: (found, key) => key.length + JSON.stringify(found).length,
  });
  readonly #backOff = new BackOff();
  readonly #paging = new Paging();
  /** Searches in which a source was cut off for being slow. If the user repeats one, we wait for that source. */
  readonly #cutShort = new LRUCache<string, true>({ max: REMEMBERED_QUERIES, ttl: CACHE_MS });

  /** A failure comes back as a notice, beside whatever else was found. */
  async search(haystack: Haystack, query: RemoteQuery, { also, race }: RemoteOptions = {}): Promise<RemoteReply> {
    const service = await SERVICES[haystack.service]?.();
    if (!service) throw new Error(`${haystack.service} is not a remote service`);
    const ranked = service.ranks ?? false;
    const { source, paths, extensions } = query.query;
    if (service.pathless && paths.length + extensions.length > 0) {
      const message = `${service.name} was not asked: its results are not files, so none could pass path: or ext:.`;
      return { documents: [], more: false, notices: [{ kind: 'info', message }], ranked };
    }
    const filters = { ...configuredFilters(haystack) };
    for (const name of FILTERS) filters[name] = (query.filters[name] ?? filters[name])?.trim() || undefined;

    const key = JSON.stringify([haystack, source.trim()]);
    const hurry = this.#cutShort.has(key) ? undefined : race?.signal;
    const signal = AbortSignal.any([query.signal, hurry].filter((one) => one !== undefined));
    const reply = await this.#ask(service, haystack, { ...query, filters, signal }, also);
    if (hurry?.aborted) {
      this.#cutShort.set(key, true);
      const message = `One ${service.name} source was slower than the others and is left out. To wait for it, search again.`;
      reply.notices.push({ kind: 'slow', message });
    }
    race?.finished(reply.documents.length);
    return { ...reply, ranked };
  }

  async #ask(
    service: RemoteService,
    haystack: Haystack,
    query: RemoteQuery,
    also: RemoteOptions['also'],
  ): Promise<Omit<RemoteReply, 'ranked'>> {
    const { lookups, scope, keeps } = service.plan(haystack, query);
    const tests = [...fileTests(query.query), ...(also?.tests ?? []), ...(keeps ? [keeps] : [])];
    if (!service.ranks) tests.push(...repoTests(query.query), ...wordTests(query.query, query.graph.language));
    const asked = new Set<Lookup>();
    const answers = await Promise.all(
      lookups.map((lookup) => {
        const read = async (page: number): Promise<Found> => {
          const ofPage = service
            .plan(haystack, { ...query, page })
            .lookups.find(({ key }) => isDeepStrictEqual(key, lookup.key));
          if (!ofPage) return { documents: [], more: false, notices: [] };
          const { found, sent } = await this.#answer(service, haystack, ofPage, page);
          if (sent) asked.add(lookup);
          return found;
        };
        if (tests.length === 0) return read(query.page);
        const key = JSON.stringify([haystack, lookup.key, query.query.source, also?.key]);
        const passes: Keeps = (document) => tests.every((test) => test(document));
        return this.#paging.page({ key, name: service.name, read, keeps: passes }, query.page);
      }),
    );
    const words = new Set(lookups.filter((lookup) => asked.has(lookup)).map((lookup) => lookup.words));
    const sent = words.size > 0 ? [...words].join(', ') + (scope ? ` (${scope})` : '') : undefined;
    // Give a total only for a single lookup, since adding two would count some files twice.
    return { ...mergeFound(answers), total: answers.length === 1 ? answers[0]!.total : undefined, sent };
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
      if (service.cacheable && !hasFailed(found)) this.#cache.set(keyOf(page), found);
      return { found, sent: true };
    } catch (error) {
      // Any other error comes from reading a reply with an unexpected shape.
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
    const message = `${name} has had too many requests. Try again in ${wait}.`;
    return nothing([{ kind: 'rate-limited', message, waitSeconds: seconds }]);
  }
}

const FILTERS = ['language', 'repo', 'path'] as const;

/** The filters that a haystack's config sets. Only grep.app has any. */
export function configuredFilters({ service, parameters }: Haystack): RemoteFilters {
  const set = FILTERS.filter((name) => service === 'GrepApp' && parameters[name]?.trim());
  return Object.fromEntries(set.map((name) => [name, parameters[name]!.trim()]));
}

function nothing(notices: Found['notices']): Found {
  return { documents: [], more: false, notices, unanswered: true };
}
