import { SearchRequest, type FolderStatus, type SearchParams, type SearchResponse } from '../../../server/src/protocol';
import { LatestRequest } from '../latest-request';
import type { ServerConnection } from '../server-connection';
import type { RemoteFilter, RemoteState } from './messages';
import { toShown } from './shown-result';

export const GREP_APP = 'GrepApp';
const SERVICE_NAMES: Record<string, string> = { [GREP_APP]: 'grep.app', QueryRs: 'query.rs' };

/** The search of outside services. Only `send` and `more` let anything leave the machine. */
export class RemoteSearch {
  /** What the user typed over the config's filters. */
  #filters: Partial<Record<RemoteFilter, string>> = {};
  #filtersChanged = false;
  #sent: SearchParams | undefined;
  #pages: SearchResponse[] = [];
  /** Why the last request got no reply at all. */
  #error: string | undefined;
  readonly #request = new LatestRequest();

  constructor(
    private readonly server: ServerConnection,
    private readonly changed: () => void,
  ) {}

  async send(params: SearchParams): Promise<void> {
    this.clear();
    this.#sent = { ...params, scope: 'remote', filters: this.#filters };
    await this.more();
  }

  async more(): Promise<void> {
    if (!this.#sent || this.#request.busy) return;
    // A page that failed is asked for again, not skipped.
    if (failed(this.#pages.at(-1))) this.#pages.pop();
    const params = { ...this.#sent, page: this.#pages.length + 1 };
    const pending = this.#request.run((token) => this.server.request(SearchRequest, params, token));
    this.#error = undefined;
    this.changed();
    const outcome = await pending;
    if (!outcome) return;
    if ('reply' in outcome) this.#pages.push(outcome.reply);
    else this.#error = outcome.error;
    this.changed();
  }

  setFilter(filter: RemoteFilter, value: string): void {
    this.#filters = { ...this.#filters, [filter]: value.trim() };
    this.#filtersChanged = true;
    this.changed();
  }

  clear(): void {
    this.#request.cancel();
    this.#sent = this.#error = undefined;
    this.#pages = [];
    this.#filtersChanged = false;
  }

  /** For another role or folder, whose config has filters of its own. */
  reset(): void {
    this.clear();
    this.#filters = {};
  }

  /** One state for each service, however many of the role's sources use it. */
  states(remotes: FolderStatus['remotes']): RemoteState[] {
    const services = remotes.filter(({ haystack }, at) => remotes.findIndex((r) => r.haystack === haystack) === at);
    const last = this.#pages.at(-1);
    const lastGood = this.#pages.findLast((page) => !failed(page));
    return services.map(({ haystack: service, filters }) => {
      const own = <T extends { haystack: string }>(items: T[] = []): T[] => items.filter((i) => i.haystack === service);
      const results = own(this.#pages.flatMap((page) => page.results)).map(toShown);
      const { language = '', repo = '', path = '' } = { ...filters, ...this.#filters };
      return {
        service,
        name: SERVICE_NAMES[service] ?? service,
        busy: this.#request.busy,
        unsent: !this.#sent || (service === GREP_APP && this.#filtersChanged),
        results: [...new Map(results.map((result) => [result.key, result])).values()],
        notices: this.#error ? [{ kind: 'failed', message: this.#error }] : own(last?.notices),
        sent: own(last?.sent).map(({ query }) => query),
        more: lastGood?.more === true && own(lastGood.results).length > 0,
        // The server counts all services together.
        total: services.length === 1 ? lastGood?.total : undefined,
        filters: service === GREP_APP ? { language, repo, path } : undefined,
      };
    });
  }
}

function failed(page: SearchResponse | undefined): boolean {
  return page?.results.length === 0 && page.notices.some(({ kind }) => kind !== 'info');
}
