import { SearchRequest, type SearchParams, type SearchResponse } from '../../../server/src/protocol';
import { LatestRequest } from '../latest-request';
import type { ServerConnection } from '../server-connection';
import type { RemoteAnswer } from './messages';
import { toShown } from './shown-result';

/** One query to one remote service, with its own pages, errors and waits. */
export class ServiceSearch {
  #pages: SearchResponse[] = [];
  /** Why the last request got no reply at all. */
  #error: string | undefined;
  #wait: NodeJS.Timeout | undefined;
  readonly #request = new LatestRequest();

  constructor(
    private readonly server: ServerConnection,
    private readonly params: SearchParams,
    private readonly changed: () => void,
  ) {}

  /** What to show for this service. Undefined if there is nothing, as when a rate limit's wait has just ended. */
  get answer(): RemoteAnswer | undefined {
    const { busy } = this.#request;
    const last = this.#pages.at(-1);
    if (!last && !busy && !this.#error) return undefined;
    const lastGood = this.#pages.findLast((page) => !failed(page));
    const results = this.#pages.flatMap((page) => page.results).map(toShown);
    return {
      busy,
      results: [...new Map(results.map((result) => [result.key, result])).values()],
      notices: this.#error ? [{ kind: 'failed', message: this.#error }] : (last?.notices ?? []),
      sent: (last?.sent ?? []).map(({ query }) => query),
      more: lastGood?.more === true,
      total: lastGood?.total,
    };
  }

  async nextPage(): Promise<void> {
    if (this.#request.busy) return;
    // A page that failed is asked for again, not skipped.
    if (failed(this.#pages.at(-1))) this.#pages.pop();
    const params = { ...this.params, page: this.#pages.length + 1 };
    const pending = this.#request.run((token) => this.server.request(SearchRequest, params, token));
    this.#error = undefined;
    this.changed();
    const outcome = await pending;
    if (!outcome) return;
    if ('reply' in outcome) this.#pages.push(outcome.reply);
    else this.#error = outcome.error;
    this.#watchWait();
    this.changed();
  }

  /** Copies this search for another search page. Only a request that is still running is sent again. */
  copy(changed: () => void): ServiceSearch {
    const copy = new ServiceSearch(this.server, this.params, changed);
    copy.#pages = [...this.#pages];
    copy.#error = this.#error;
    copy.#watchWait();
    if (this.#request.busy) void copy.nextPage();
    return copy;
  }

  cancel(): void {
    this.#request.cancel();
    clearTimeout(this.#wait);
  }

  /** Removes a rate limit's notice once the wait is over. */
  #watchWait(): void {
    clearTimeout(this.#wait);
    const seconds = Math.max(0, ...(this.#pages.at(-1)?.notices ?? []).map(({ waitSeconds = 0 }) => waitSeconds));
    if (seconds === 0) return;
    this.#wait = setTimeout(() => {
      const last = this.#pages.pop();
      if (last && !failed(last))
        this.#pages.push({ ...last, notices: last.notices.filter(({ waitSeconds }) => !waitSeconds) });
      this.changed();
    }, seconds * 1000);
  }
}

function failed(page: SearchResponse | undefined): boolean {
  return page?.results.length === 0 && page.notices.some(({ kind }) => kind !== 'info');
}
