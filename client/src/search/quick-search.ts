import { ThemeIcon, window, type QuickInputButton, type QuickPickItem } from 'vscode';
import { SearchRequest, type SearchResponse, type SearchResult } from '../../../server/src/protocol';
import { LatestRequest } from '../latest-request';
import { showFailure } from '../commands';
import type { ServerConnection } from '../server-connection';
import { literal } from '../wording';
import type { ResultActions } from './result-actions';
import { toShown } from './shown-result';

interface Row extends QuickPickItem {
  result?: SearchResult;
  correction?: string;
}

const TO_THE_SIDE: QuickInputButton = { iconPath: new ThemeIcon('split-horizontal'), tooltip: 'Open to the Side' };
const INSERT_LINK: QuickInputButton = { iconPath: new ThemeIcon('link'), tooltip: 'Insert Link' };
const IN_VIEW: QuickInputButton = { iconPath: new ThemeIcon('go-to-search'), tooltip: 'Show in the Search View' };

/** The search as a quick pick. It covers the user's own files only, since Enter here opens a result. */
export function quickSearch(
  server: ServerConnection,
  actions: ResultActions,
  showInView: (query: string) => Promise<void>,
): void {
  const pick = window.createQuickPick<Row>();
  const request = new LatestRequest();
  let searching = Promise.resolve();
  // Stop the quick pick from sorting the results, which would lose our ranking. The typings lack this property.
  Object.assign(pick, { sortByLabel: false });
  pick.placeholder = 'Search files by words and glossary terms';
  pick.buttons = [IN_VIEW];

  const search = async (query: string): Promise<void> => {
    pick.busy = true;
    const outcome = await request.run(async (token) =>
      query.trim() ? server.request(SearchRequest, { query, folder: server.activeFolder()?.folder }, token) : undefined,
    );
    if (!outcome) return;
    pick.busy = false;
    const rows = 'reply' in outcome ? rowsOf(outcome.reply) : [{ label: `$(error) ${literal(outcome.error)}` }];
    pick.items = rows.map((row) => ({ ...row, alwaysShow: true }));
  };
  const finish = (action: Promise<void>): void => {
    pick.hide();
    action.catch(showFailure);
  };
  const accept = async (): Promise<void> => {
    const { busy } = pick;
    // If Enter comes before the reply, wait for the results of the whole query.
    await searching;
    const row = busy ? pick.items[0] : pick.activeItems[0];
    if (row?.result) finish(actions.open(row.result, 0, 'open'));
    if (row?.correction) searching = search((pick.value = row.correction));
  };

  pick.onDidChangeValue((query) => (searching = search(query)));
  pick.onDidAccept(accept);
  pick.onDidTriggerButton(() => finish(showInView(pick.value)));
  pick.onDidTriggerItemButton(({ item: { result }, button }) => {
    if (result) finish(button === INSERT_LINK ? actions.insertLink(result) : actions.open(result, 0, 'side'));
  });
  pick.onDidHide(() => {
    request.cancel();
    pick.dispose();
  });
  pick.show();
}

function rowsOf(reply: SearchResponse | undefined): Row[] {
  if (!reply) return [];
  const rows: Row[] = reply.results.map(toShown).map((result) => ({
    label: literal(result.title),
    description: literal(result.place),
    detail: literal(result.matches[0]?.preview.trim() ?? ''),
    buttons: [INSERT_LINK, TO_THE_SIDE],
    result,
  }));
  const { didYouMean: correction } = reply;
  if (correction) rows.push({ label: `$(lightbulb) Did you mean ${literal(correction)}?`, correction });
  rows.push(...reply.notices.map(({ message }) => ({ label: `$(info) ${literal(message)}` })));
  return rows.length > 0 ? rows : [{ label: 'No results' }];
}
