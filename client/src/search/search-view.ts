import { commands, Disposable, Uri, type WebviewView, type WebviewViewProvider } from 'vscode';
import { AddGrepAppRequest, CancelIndexNotification, RebuildIndexNotification } from '../../../server/src/protocol';
import { applyWrites } from '../edits/apply-writes';
import type { ServerConnection } from '../server-connection';
import { loadPage, receive } from '../webview-page';
import { onFilesChanged } from './file-changes';
import type { FromSearchPage, ToSearchPage } from './messages';
import type { ResultActions } from './result-actions';
import type { SearchSession } from './search-session';

export const SEARCH_VIEW = 'terraphim.search';

/** Joins the page to the session: draws its state, and carries out what the user does. */
export class SearchView implements WebviewViewProvider {
  /** Set once the page listens. */
  #view: WebviewView | undefined;
  #focusWanted = false;

  constructor(
    private readonly extension: Uri,
    private readonly server: ServerConnection,
    private readonly session: SearchSession,
    private readonly actions: ResultActions,
  ) {}

  resolveWebviewView(view: WebviewView): void {
    const refreshIfVisible = (): void => {
      if (view.visible) this.session.refresh();
    };
    const subscriptions = Disposable.from(
      receive(view.webview, (message: FromSearchPage) => {
        this.#view = view;
        return this.#handle(message);
      }),
      view.onDidChangeVisibility(() => {
        refreshIfVisible();
        if (view.visible) this.#post({ type: 'state', state: this.session.state });
      }),
      this.session.onChange(() => this.#post({ type: 'state', state: this.session.state })),
      onFilesChanged(refreshIfVisible),
    );
    view.onDidDispose(() => {
      subscriptions.dispose();
      if (this.#view === view) this.#view = undefined;
    });
    loadPage(view.webview, this.extension, 'search-view', 'Search');
  }

  /** Shows the view with the session's query selected in the box. */
  async focus(): Promise<void> {
    await commands.executeCommand(`${SEARCH_VIEW}.focus`);
    this.#focusWanted = !this.#view;
    this.#post({ type: 'focus', query: this.session.state.query });
  }

  #post(message: ToSearchPage): void {
    void this.#view?.webview.postMessage(message);
  }

  async #handle(message: FromSearchPage): Promise<unknown> {
    const { session, server } = this;
    const { folder } = session;
    switch (message.type) {
      case 'ready':
        session.setQuery(session.state.query || message.restoredQuery);
        if (!this.#focusWanted) return;
        this.#focusWanted = false;
        // At once: after any wait, this would replace what the user has begun to type.
        this.#post({ type: 'focus', query: session.state.query });
        return commands.executeCommand(`${SEARCH_VIEW}.focus`);
      case 'query':
        return session.setQuery(message.query, message.suggest);
      case 'send':
        return session.send();
      case 'moreRemote':
        return session.remote.more();
      case 'filter':
        return session.remote.setFilter(message.filter, message.value);
      case 'moreLocal':
        session.local.pages++;
        return session.refresh();
      case 'narrow':
        session.local.narrowedTo = message.concepts;
        return session.refresh();
      case 'outside':
        session.local.outside = message.on;
        return session.refresh();
      case 'fixRole':
        return session.fixRole(message.on);
      case 'folder':
        return session.setFolder(message.folder);
      case 'role':
        return commands.executeCommand('terraphim.selectRole', { folder, role: message.role });
      case 'cancelIndex':
        return server.notify(CancelIndexNotification, { folder });
      case 'rebuildIndex':
        return server.notify(RebuildIndexNotification, { folder });
      case 'addGrepApp':
        return applyWrites(server, await server.request(AddGrepAppRequest, { folder, isDryRun: true }), {
          done: 'Added grep.app to the sources of this role.',
        });
      case 'setUp':
        return commands.executeCommand('terraphim.setUp');
      case 'openFolder':
        return commands.executeCommand('vscode.openFolder');
      default:
        return this.#actOnResult(message);
    }
  }

  async #actOnResult(message: Extract<FromSearchPage, { key: string }>): Promise<void> {
    const result = this.session.result(message.key);
    if (!result) return;
    switch (message.type) {
      case 'open':
        return this.actions.open(result, message.match, message.mode);
      case 'browse':
        return this.actions.browse(result, message.match);
      case 'insertLink':
        return this.actions.insertLink(result);
      case 'openTerm':
        return this.actions.openTerm(result, message.match, message.term);
    }
  }
}
