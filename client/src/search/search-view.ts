import { commands, type WebviewView, type WebviewViewProvider } from 'vscode';
import { SearchPage, type SearchTools } from './search-page';
import type { SearchSession } from './search-session';
import { SidebarRoom } from './sidebar-room';

export const SEARCH_VIEW = 'terraphim.search';

/** The search in the sidebar. */
export class SearchView implements WebviewViewProvider {
  /** Set once the page listens. */
  #page: SearchPage | undefined;
  #focusWanted = false;

  constructor(
    private readonly tools: SearchTools,
    private readonly session: SearchSession,
  ) {}

  resolveWebviewView(view: WebviewView): void {
    const room = new SidebarRoom();
    const page = new SearchPage(this.tools, this.session, {
      webview: view.webview,
      isVisible: () => view.visible,
      onVisibility: view.onDidChangeVisibility,
      // A collapsed view does not need the sidebar's space.
      drawn: (query) => view.visible && room.follow(query),
      ready: async () => {
        this.#page = page;
        if (!this.#focusWanted) return;
        this.#focusWanted = false;
        // Select the query before any `await`, or it could replace what the user has started to type.
        page.selectQuery();
        await commands.executeCommand(`${SEARCH_VIEW}.focus`);
      },
    });
    view.onDidDispose(() => {
      page.dispose();
      void room.giveBack();
      if (this.#page === page) this.#page = undefined;
    });
  }

  /** Shows the view with the session's query selected in the box. */
  async focus(): Promise<void> {
    await commands.executeCommand(`${SEARCH_VIEW}.focus`);
    this.#focusWanted = !this.#page;
    this.#page?.selectQuery();
  }
}
