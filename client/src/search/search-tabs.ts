import { ViewColumn, window, type WebviewPanel, type WebviewPanelSerializer } from 'vscode';
import { columnBeside } from '../webview-page';
import { SearchPage, type SearchTools } from './search-page';
import { SearchSession } from './search-session';

export const SEARCH_TAB = 'terraphim.searchTab';
const LONGEST_TITLE = 40;

/** Searches in editor tabs. Each has its own session, so the sidebar is free for the next query. */
export class SearchTabs implements WebviewPanelSerializer {
  readonly #sessions = new Map<WebviewPanel, SearchSession>();

  constructor(private readonly tools: SearchTools) {}

  /** Opens a copy of the search `from` in a tab. A tab that already has the same query is reused. */
  open(from: SearchSession): void {
    for (const [panel, session] of this.#sessions) {
      if (session.query !== from.query || session.folder !== from.folder) continue;
      session.copyFrom(from);
      return panel.reveal();
    }
    // Kept while hidden, so that the scroll position, the folded rows and the selection are as they were left.
    const options = { retainContextWhenHidden: true };
    this.#fill(window.createWebviewPanel(SEARCH_TAB, titleOf(from.query), ViewColumn.Active, options)).copyFrom(from);
  }

  /** Restores a tab after the editor restarts. The page itself remembers its query. */
  deserializeWebviewPanel(panel: WebviewPanel): Promise<void> {
    this.#fill(panel);
    return Promise.resolve();
  }

  #fill(panel: WebviewPanel): SearchSession {
    const { server, indexes } = this.tools;
    const session = new SearchSession(server, indexes);
    this.#sessions.set(panel, session);
    const page = new SearchPage(this.tools, session, {
      webview: panel.webview,
      isVisible: () => panel.visible,
      onVisibility: panel.onDidChangeViewState,
      drawn: (query) => (panel.title = titleOf(query)),
      column: () => columnBeside(panel),
    });
    panel.onDidDispose(() => {
      page.dispose();
      session.dispose();
      this.#sessions.delete(panel);
    });
    return session;
  }
}

function titleOf(query: string): string {
  const letters = [...query.trim()];
  if (letters.length === 0) return 'Search';
  return `Search: ${letters.slice(0, LONGEST_TITLE).join('')}${letters.length > LONGEST_TITLE ? '…' : ''}`;
}
