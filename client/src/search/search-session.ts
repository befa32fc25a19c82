import { isDeepStrictEqual } from 'node:util';
import { EventEmitter, window, workspace, type Disposable } from 'vscode';
import { CompleteQueryRequest, type FolderStatus, type SearchParams } from '../../../server/src/protocol';
import { LatestRequest } from '../latest-request';
import type { ServerConnection } from '../server-connection';
import type { IndexStates } from './index-states';
import { LocalSearch } from './local-search';
import type { RemoteFilter, SearchState, ShownResult, Suggestion } from './messages';
import { GREP_APP, RemoteSearch } from './remote-search';

/** A search page's query, filters and results. They are kept in the extension, so they survive a reload of the page. */
export class SearchSession implements Disposable {
  readonly #changed = new EventEmitter<void>();
  readonly onChange = this.#changed.event;
  readonly local: LocalSearch;
  readonly remote: RemoteSearch;

  #query = '';
  #chosenFolder: string | undefined;
  #status: FolderStatus | undefined;
  #roleFixed = false;
  /** The query that the chips, the filters and the fixed role were chosen for. */
  #filteredQuery: string | undefined;
  #filtersVersion = 0;
  #suggestions: Suggestion[] = [];
  readonly #suggesting = new LatestRequest();
  readonly #subscriptions: Disposable[];

  constructor(
    private readonly server: ServerConnection,
    private readonly indexes: IndexStates,
  ) {
    this.local = new LocalSearch(server, () => this.#changed.fire());
    this.remote = new RemoteSearch(server, () => this.#changed.fire());
    this.#subscriptions = [
      this.#changed,
      server.onStatus(() => this.refresh()),
      window.onDidChangeActiveTextEditor((editor) => editor && !this.#query && this.refresh()),
      indexes.onChange(({ hasEnded }) => (hasEnded ? this.refresh() : this.#changed.fire())),
    ];
  }

  get query(): string {
    return this.#query;
  }

  get folder(): string | undefined {
    return this.#status?.folder;
  }

  get state(): SearchState {
    const status = this.#status;
    const remotes = status ? this.remote.states(status) : [];
    return {
      query: this.#query,
      filtersVersion: this.#filtersVersion,
      folders: (workspace.workspaceFolders ?? []).map(({ uri, name }) => ({ uri: uri.toString(), name })),
      scope: status && { folder: status.folder, role: status.role, roles: status.roles, hasGraph: status.concepts > 0 },
      roleFixed: this.#roleFixed,
      suggestions: this.#suggestions,
      local: { ...this.local.state, index: status && this.indexes.of(status.folder) },
      remotes,
      offerGrepApp: status !== undefined && !remotes.some(({ service }) => service === GREP_APP),
    };
  }

  result(key: string): ShownResult | undefined {
    const { local, remotes } = this.state;
    return [...(local.reply?.results ?? []), ...remotes.flatMap(({ results }) => results)].find((r) => r.key === key);
  }

  setQuery(query: string, suggest = false): void {
    if (query.trim() !== this.#query.trim()) {
      this.remote.clear();
      this.local.pages = 1;
    }
    this.#query = query;
    if (!query.trim()) this.#startOver();
    else if (this.#filteredQuery !== undefined && !continues(query, this.#filteredQuery)) this.#dropFilters();
    this.refresh();
    void this.#suggest(suggest);
  }

  /** Starts a new search, dropping the filters and results of the last one. */
  begin(query: string, folder: string | undefined): void {
    this.#startOver();
    this.#chosenFolder = folder ?? this.#chosenFolder;
    this.setQuery(query);
  }

  /** Copies another page's query, filters and results. */
  copyFrom(other: SearchSession): void {
    this.#query = other.#query;
    this.#status = other.#status;
    this.#chosenFolder = other.folder;
    this.#roleFixed = other.#roleFixed;
    this.#filteredQuery = other.#filteredQuery;
    this.#filtersVersion++;
    this.local.copyFrom(other.local);
    this.remote.copyFrom(other.remote);
    this.refresh();
  }

  setFolder(folder: string): void {
    this.#chosenFolder = folder;
    this.refresh();
  }

  fixRole(fixed: boolean): void {
    this.#roleFixed = fixed;
    this.#filteredQuery = this.#query;
    this.refresh();
  }

  narrow(concepts: string[]): void {
    this.local.narrowedTo = concepts;
    this.#filteredQuery = this.#query;
    this.refresh();
  }

  searchOutside(outside: boolean): void {
    this.local.outside = outside;
    this.#filteredQuery = this.#query;
    this.refresh();
  }

  setFilter(filter: RemoteFilter, value: string): void {
    this.#filteredQuery = this.#query;
    this.remote.setFilter(filter, value);
  }

  /** Searches the user's files again. Nothing is sent out. */
  refresh(): void {
    this.#readStatus();
    const params = this.#params();
    if (params) void this.local.run(params);
    else this.#changed.fire();
  }

  /** Sends the query to the remote services, when the user presses Enter in the search box or in a filter. */
  send(): void {
    const params = this.#params();
    if (params && this.#status) this.remote.send(params, this.#status.remotes);
    this.setQuery(this.#query);
  }

  dispose(): void {
    this.local.clear();
    this.remote.clear();
    this.#suggesting.cancel();
    for (const subscription of this.#subscriptions) subscription.dispose();
  }

  #params(): SearchParams | undefined {
    if (!this.#query.trim() || !workspace.workspaceFolders?.length) return undefined;
    return { query: this.#query, folder: this.folder, role: this.#roleFixed ? this.#status?.role : undefined };
  }

  #startOver(): void {
    this.local.clear();
    this.local.pages = 1;
    this.#dropFilters();
  }

  #dropFilters(): void {
    this.remote.reset();
    this.local.narrowedTo = [];
    this.local.outside = this.#roleFixed = false;
    this.#filteredQuery = undefined;
    this.#filtersVersion++;
  }

  #readStatus(): void {
    const before = this.#status;
    // Until the user chooses a folder, an empty box follows the active editor.
    const wanted = this.#chosenFolder ?? (this.#query ? before?.folder : undefined);
    const now = this.server.statuses.find(({ folder }) => folder === wanted) ?? this.server.activeFolder();
    this.#status = now;
    // Clear remote results if the sources changed. A new source has not been asked, and must not seem to have no hits.
    if (!isDeepStrictEqual(before?.remotes, now?.remotes)) this.remote.clear();
    if (!before || (before.folder === now?.folder && before.role === now.role)) return;
    this.#dropFilters();
    // A user who picks a role while there is a query wants that role's results, so fix the role.
    this.#roleFixed = before.folder === now?.folder && this.#query.trim() !== '';
    if (this.#roleFixed) this.#filteredQuery = this.#query;
  }

  async #suggest(wanted: boolean): Promise<void> {
    const params = wanted ? this.#params() : undefined;
    const outcome = await this.#suggesting.run(async (token) =>
      params ? this.server.request(CompleteQueryRequest, params, token) : [],
    );
    if (!outcome) return;
    // Ignore a failure, since the search that runs at the same time reports it.
    this.#suggestions = 'reply' in outcome ? outcome.reply : [];
    this.#changed.fire();
  }
}

/** Whether `query` only adds to or deletes from the end of `earlier`, and so is not a new search. */
function continues(query: string, earlier: string): boolean {
  const [now, before] = [query.trim(), earlier.trim()];
  return now.startsWith(before) || before.startsWith(now);
}
