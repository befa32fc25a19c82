import { workspace, type ExtensionContext } from 'vscode';
import { chooseFolder, registerCommand } from '../commands';
import type { ServerConnection } from '../server-connection';
import { ReportPanel } from './report-panel';

/** Each folder has at most one tab. */
export function registerReport(context: ExtensionContext, server: ServerConnection): void {
  const panels = new Map<string, ReportPanel>();
  registerCommand(context, 'terraphim.report', async () => {
    const folder = await chooseFolder();
    if (!folder) return;
    const key = folder.toString();
    if (panels.has(key)) panels.get(key)!.reveal();
    else panels.set(key, new ReportPanel(context.extensionUri, server, folder, () => panels.delete(key)));
  });
  context.subscriptions.push(
    workspace.onDidChangeWorkspaceFolders(({ removed }) =>
      removed.forEach(({ uri }) => panels.get(uri.toString())?.dispose()),
    ),
    { dispose: () => panels.forEach((panel) => panel.dispose()) },
  );
}
