import * as vscode from 'vscode';
import { CheckAgainstRequest, ChecklistsRequest } from '../../server/src/protocol';
import { activeEditor, registerCommand } from './commands';
import type { ServerConnection } from './server-connection';
import { literal } from './wording';

export function registerCheckAgainst(context: vscode.ExtensionContext, server: ServerConnection): void {
  registerCommand(context, 'terraphim.checkAgainstChecklist', async () => {
    const { document } = activeEditor();
    const uri = document.uri.toString();
    const checklist = await pickChecklist(await server.request(ChecklistsRequest, { uri }));
    if (checklist === undefined) return;

    const { items } = await server.request(CheckAgainstRequest, { uri, checklist });
    const rows = items.map(({ name, covered, detail, range }) => ({
      range,
      label: `$(${covered ? 'pass' : 'circle-slash'}) ${literal(name)}`,
      description: covered ? 'covered' : 'not covered',
      detail: literal(detail),
    }));
    const picked = await vscode.window.showQuickPick(rows, {
      title: `${checklist}: ${items.filter(({ covered }) => covered).length} of ${items.length} covered`,
      placeHolder: 'This checks what the text addresses, not what the code does',
    });
    if (picked?.range) {
      await vscode.window.showTextDocument(document, { selection: server.fromProtocol.asRange(picked.range) });
    }
  });
}

async function pickChecklist(checklists: { name: string; items: string[] }[]): Promise<string | undefined> {
  const rows = checklists.map(({ name, items }) => ({ name, label: literal(name), detail: literal(items.join(', ')) }));
  return (await vscode.window.showQuickPick(rows, { title: 'Check Against Checklist' }))?.name;
}
