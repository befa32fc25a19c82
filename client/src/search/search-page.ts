import { commands, Disposable, type Event, type Uri, type ViewColumn, type Webview } from 'vscode';
import { AddGrepAppRequest, CancelIndexNotification, RebuildIndexNotification } from '../../../server/src/protocol';
import { applyWrites } from '../edits/apply-writes';
import type { ServerConnection } from '../server-connection';
import { loadPage, receive } from '../webview-page';
import { onFilesChanged } from './file-changes';
import type { IndexStates } from './index-states';
import type { FromSearchPage, ToSearchPage } from './messages';
import type { ResultActions } from './result-actions';
import type { SearchSession } from './search-session';

/** What all search pages share. */
export interface SearchTools {
  extension: Uri;
  server: ServerConnection;
  indexes: IndexStates;
  actions: ResultActions;
}

/** What contains a page: the sidebar view or a tab. */
interface Frame {
  webview: Webview;
  isVisible: () => boolean;
  onVisibility: Event<unknown>;
  drawn: (query: string) => void;
  /** Called when the page starts to listen for messages. */
  ready?: () => Promise<void>;
  /** Where a tab opens its results, so that they do not cover it. */
  column?: () => ViewColumn;
}

/** Joins a page to a session: draws its state, and carries out what the user does. */
export class SearchPage implements Disposable {
  #isReady = false;
  #isAdding = false;
  readonly #subscriptions: Disposable;

  constructor(
    private readonly tools: SearchTools,
    private readonly session: SearchSession,
    private readonly frame: Frame,
  ) {
    const refreshIfVisible = (): void => {
      if (frame.isVisible()) session.refresh();
    };
    this.#subscriptions = Disposable.from(
      receive(frame.webview, (message: FromSearchPage) => this.#handle(message)),
      frame.onVisibility(refreshIfVisible),
      onFilesChanged(refreshIfVisible),
      session.onChange(() => this.#draw()),
    );
    loadPage(frame.webview, tools.extension, 'search-view', 'Search');
  }

  /** Puts the session's query in the box, selected. */
  selectQuery(): void {
    this.#post({ type: 'focus', query: this.session.query });
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  #draw(): void {
    if (!this.#isReady) return;
    this.#post({ type: 'state', state: this.session.state, isTab: this.frame.column !== undefined });
    this.frame.drawn(this.session.query);
  }

  #post(message: ToSearchPage): void {
    void this.frame.webview.postMessage(message);
  }

  async #handle(message: FromSearchPage): Promise<unknown> {
    const { session } = this;
    const { server } = this.tools;
    const { folder } = session;
    switch (message.type) {
      case 'ready':
        this.#isReady = true;
        if (session.query || !message.restored.query) session.refresh();
        else session.begin(message.restored.query, message.restored.folder);
        return this.frame.ready?.();
      case 'query':
        return session.setQuery(message.query, message.suggest);
      case 'send':
        return session.send();
      case 'moreRemote':
        return session.remote.more(message.service);
      case 'filter':
        return session.setFilter(message.filter, message.value);
      case 'moreLocal':
        session.local.pages++;
        return session.refresh();
      case 'narrow':
        return session.narrow(message.concepts);
      case 'outside':
        return session.searchOutside(message.on);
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
        return this.#addGrepApp();
      case 'openInEditor':
        return commands.executeCommand('terraphim.openSearchInEditor');
      case 'trust':
        return commands.executeCommand('workbench.trust.manage');
      case 'setUp':
        return commands.executeCommand('terraphim.setUp');
      case 'openFolder':
        return commands.executeCommand('vscode.openFolder');
      default:
        return this.#actOnResult(message);
    }
  }

  async #addGrepApp(): Promise<void> {
    // Ignore the second click of a double click.
    if (this.#isAdding) return;
    this.#isAdding = true;
    const { server } = this.tools;
    try {
      const plan = await server.request(AddGrepAppRequest, { folder: this.session.folder, isDryRun: true });
      await applyWrites(server, plan, { done: 'Added grep.app to the sources of this role.' });
    } finally {
      this.#isAdding = false;
    }
  }

  async #actOnResult(message: Extract<FromSearchPage, { key: string }>): Promise<void> {
    const result = this.session.result(message.key);
    if (!result) return;
    const { actions } = this.tools;
    const column = this.frame.column?.();
    switch (message.type) {
      case 'open':
        return actions.open(result, message.match, message.mode, column);
      case 'browse':
        return actions.browse(result, message.match);
      case 'insertLink':
        return actions.insertLink(result);
      case 'openTranslation':
        return actions.openTranslation(result, message.translation, column);
      case 'openTerm':
        return actions.openTerm(result, message.match, message.term, column);
    }
  }
}
