/** What the report's buttons do. */
import { commands, env, Range, Uri, window, type ViewColumn } from 'vscode';
import { writeFile } from '../../../server/src/host/write';
import {
  ExportReportRequest,
  FindPlaceRequest,
  type ReportAction,
  type ReportPlace,
} from '../../../server/src/protocol';
import { offerWhatIsThere } from '../authoring/adopt';
import { defineTerm } from '../authoring/define-term';
import { replaceEverywhere } from '../authoring/replace-everywhere';
import { settleSpelling } from '../authoring/settle-spelling';
import { nameOf } from '../edits/files';
import { confirm } from '../edits/report';
import type { ServerConnection } from '../server-connection';
import { unlinked } from '../wording';

export type ChangeAction = Exclude<ReportAction, { kind: 'open' | 'find' }>;

/** Runs an action that changes files. Returns false only if it is certain that nothing was changed. */
export function change(server: ServerConnection, folder: Uri, action: ChangeAction): Promise<boolean> {
  switch (action.kind) {
    case 'keep':
      return settleSpelling(server, action);
    case 'define':
      return defineTerm(server, action);
    case 'replace':
      return replaceEverywhere(server, action);
    case 'adopt':
      return offerWhatIsThere(server, folder.toString());
  }
}

/** Opens a place from the report. The report keeps the focus, so that the user can step through its places. */
export async function openPlace(server: ServerConnection, place: ReportPlace, viewColumn: ViewColumn): Promise<void> {
  const uri = Uri.parse(place.uri);
  const found = await server.request(FindPlaceRequest, place);
  const { line } = place.range.start;
  const selection = found ? server.fromProtocol.asRange(found) : new Range(line, 0, line, 0);
  await window.showTextDocument(uri, { selection, viewColumn, preserveFocus: true });
  if (!found)
    void window.showInformationMessage(unlinked(`That line of ${nameOf(uri)} has changed since the report was made.`));
}

/** Opens VS Code's Find in Files, which finds the word in code too. */
export async function findInFiles({ text, matchesCase }: Extract<ReportAction, { kind: 'find' }>): Promise<void> {
  const options = { query: text, isCaseSensitive: matchesCase, isRegex: false, matchWholeWord: false };
  await commands.executeCommand('workbench.action.findInFiles', { ...options, triggerSearch: true });
}

export async function copyAsMarkdown(server: ServerConnection, folder: Uri): Promise<void> {
  await env.clipboard.writeText(
    await server.request(ExportReportRequest, { folder: folder.toString(), format: 'markdown' }),
  );
  confirm('The report is on the clipboard.');
}

export async function saveAsHtml(server: ServerConnection, folder: Uri): Promise<void> {
  const defaultUri = Uri.joinPath(folder, 'terminology-report.html');
  const target = await window.showSaveDialog({ defaultUri, filters: { HTML: ['html'] } });
  if (!target) return;
  const params = { folder: folder.toString(), format: 'html', target: target.toString() } as const;
  writeFile(target.fsPath, await server.request(ExportReportRequest, params));
  confirm(`Saved ${nameOf(target)}.`);
}
