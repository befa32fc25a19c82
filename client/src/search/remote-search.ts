import type { FolderStatus, SearchParams } from '../../../server/src/protocol';
import type { ServerConnection } from '../server-connection';
import type { RemoteAnswer, RemoteFilter, RemoteState } from './messages';
import { ServiceSearch } from './service-search';

export const GREP_APP = 'GrepApp';
const SERVICE_NAMES: Record<string, string> = { [GREP_APP]: 'grep.app', QueryRs: 'query.rs' };
const NO_ANSWER: RemoteAnswer = { busy: false, results: [], notices: [], sent: [], more: false };

/** The search of outside services. Only `send` and `more` let a query leave the machine. */
export class RemoteSearch {
  /** The filters that the user typed, which override the config's. */
  #filters: Partial<Record<RemoteFilter, string>> = {};
  #filtersChanged = false;
  readonly #searches = new Map<string, ServiceSearch>();

  constructor(
    private readonly server: ServerConnection,
    private readonly changed: () => void,
  ) {}

  /** Each service gets a request of its own, so that a slow one holds back no other. */
  send(params: SearchParams, remotes: FolderStatus['remotes']): void {
    this.clear();
    for (const service of new Set(remotes.map(({ haystack }) => haystack))) {
      const filters = service === GREP_APP ? this.#filters : undefined;
      const search = new ServiceSearch(this.server, { ...params, scope: 'remote', service, filters }, this.changed);
      this.#searches.set(service, search);
      void search.nextPage();
    }
  }

  async more(service: string): Promise<void> {
    await this.#searches.get(service)?.nextPage();
  }

  setFilter(filter: RemoteFilter, value: string): void {
    this.#filters = { ...this.#filters, [filter]: value.trim() };
    this.#filtersChanged = true;
    this.changed();
  }

  copyFrom(other: RemoteSearch): void {
    this.clear();
    this.#filters = other.#filters;
    this.#filtersChanged = other.#filtersChanged;
    for (const [service, search] of other.#searches) this.#searches.set(service, search.copy(this.changed));
  }

  clear(): void {
    for (const search of this.#searches.values()) search.cancel();
    this.#searches.clear();
    this.#filtersChanged = false;
  }

  /** Clears the results and goes back to the config's filters. */
  reset(): void {
    this.clear();
    this.#filters = {};
  }

  /** One state for each service, however many of the role's sources use it, in the config's order. */
  states({ remotes, withheld = [] }: FolderStatus): RemoteState[] {
    return [...new Set([...remotes, ...withheld].map(({ haystack }) => haystack))].map((service) => {
      const source = remotes.find(({ haystack }) => haystack === service);
      const answer = this.#searches.get(service)?.answer;
      const { language = '', repo = '', path = '' } = { ...source?.filters, ...this.#filters };
      return {
        ...(answer ?? NO_ANSWER),
        service,
        name: SERVICE_NAMES[service] ?? service,
        unsent: !answer || (service === GREP_APP && this.#filtersChanged),
        filters: service === GREP_APP ? { language, repo, path } : undefined,
        withheld: !source,
      };
    });
  }
}
