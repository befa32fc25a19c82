import { commands, EventEmitter, window, workspace, type Event, type ExtensionContext } from 'vscode';
import type { ServerConnection } from '../server-connection';
import { IndexStates } from './index-states';
import { quickSearch } from './quick-search';
import { ResultActions } from './result-actions';
import { SearchSession } from './search-session';
import { SEARCH_TAB, SearchTabs } from './search-tabs';
import { SEARCH_VIEW, SearchView } from './search-view';

/** `onConcepts` gives the names of the concepts in the view's query, whenever they change. */
export function registerSearch(context: ExtensionContext, server: ServerConnection): { onConcepts: Event<string[]> } {
  const indexes = new IndexStates(server);
  const session = new SearchSession(server, indexes);
  const actions = new ResultActions(server);
  const tools = { extension: context.extensionUri, server, indexes, actions };
  const view = new SearchView(tools, session);
  const tabs = new SearchTabs(tools);
  const conceptsChanged = new EventEmitter<string[]>();
  let concepts: string[] = [];

  const showInView = async (query: string): Promise<void> => {
    const document = window.activeTextEditor?.document;
    if (query) session.begin(query, document && workspace.getWorkspaceFolder(document.uri)?.uri.toString());
    await view.focus();
  };

  context.subscriptions.push(
    indexes,
    session,
    actions,
    conceptsChanged,
    session.onChange(() => {
      const now = session.local.state.reply?.concepts ?? [];
      if (now.join('\n') !== concepts.join('\n')) conceptsChanged.fire((concepts = now));
    }),
    // Retaining the page keeps its scroll position and folded rows, which the session does not store.
    window.registerWebviewViewProvider(SEARCH_VIEW, view, { webviewOptions: { retainContextWhenHidden: true } }),
    window.registerWebviewPanelSerializer(SEARCH_TAB, tabs),
    commands.registerCommand('terraphim.openSearch', () => view.focus()),
    commands.registerCommand('terraphim.openSearchInEditor', () => tabs.open(session)),
    commands.registerCommand('terraphim.searchSelection', () => showInView(selectedWords())),
    commands.registerCommand('terraphim.quickSearch', () => quickSearch(server, actions, showInView)),
  );
  return { onConcepts: conceptsChanged.event };
}

/** The selection on one line, or else the word at the cursor. */
function selectedWords(): string {
  const editor = window.activeTextEditor;
  if (!editor) return '';
  const { document, selection } = editor;
  const range = selection.isEmpty ? document.getWordRangeAtPosition(selection.active) : selection;
  return range ? document.getText(range).replace(/\s+/g, ' ').trim() : '';
}
