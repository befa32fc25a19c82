import { SearchRequest, type SearchParams } from '../../../server/src/protocol';
import { LatestRequest } from '../latest-request';
import type { ServerConnection } from '../server-connection';
import type { LocalReply, LocalState } from './messages';
import { toShown } from './shown-result';

const PAGE_SIZE = 20;

/** The search of the user's own files. It sends nothing out, so it can run on every keystroke. */
export class LocalSearch {
  narrowedTo: string[] = [];
  outside = false;
  pages = 1;
  #reply: LocalReply | undefined;
  readonly #request = new LatestRequest();

  constructor(
    private readonly server: ServerConnection,
    private readonly changed: () => void,
  ) {}

  get state(): LocalState {
    return { busy: this.#request.busy, reply: this.#reply, narrowedTo: this.narrowedTo, outside: this.outside };
  }

  async run(params: SearchParams): Promise<void> {
    const filters = { concepts: this.narrowedTo, outside: this.outside };
    // Fetch all pages at once. Files can change between requests, so separate pages could repeat or skip a result.
    const limit = this.pages * PAGE_SIZE;
    const pending = this.#request.run((token) =>
      this.server.request(SearchRequest, { ...params, limit, filters }, token),
    );
    this.changed();
    const outcome = await pending;
    if (!outcome) return;
    const { query } = params;
    this.#reply =
      'reply' in outcome
        ? { ...outcome.reply, query, results: outcome.reply.results.map(toShown) }
        : failure(query, outcome.error);
    this.changed();
  }

  copyFrom(other: LocalSearch): void {
    this.narrowedTo = other.narrowedTo;
    this.outside = other.outside;
    this.pages = other.pages;
    this.#reply = other.#reply;
  }

  clear(): void {
    this.#request.cancel();
    this.#reply = undefined;
  }
}

function failure(query: string, message: string): LocalReply {
  return { query, role: '', concepts: [], results: [], more: false, notices: [{ kind: 'failed', message }] };
}
