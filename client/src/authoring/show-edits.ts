import * as vscode from 'vscode';
import { showFailure } from '../commands';
import type { ServerConnection } from '../server-connection';

/** Brings into view the edits that land away from the cursor, which the protocol has no way to ask for. */
export function registerShowEdits(_context: vscode.ExtensionContext, { middleware }: ServerConnection): void {
  middleware.provideRenameEdits = async (document, position, name, token, next) => {
    let edit: vscode.WorkspaceEdit | null | undefined;
    try {
      edit = await next(document, position, name, token);
    } catch (error) {
      if (token.isCancellationRequested) throw error;
      // After a refusal VS Code asks the next provider, and Markdown's own would rename the heading all the same.
      showFailure(error);
      return new vscode.WorkspaceEdit();
    }
    const changed = edit && !edit.has(document.uri) ? edit.entries()[0]?.[0] : undefined;
    if (changed) {
      // The undo key works only in a document that the edit touched, and an empty edit counts.
      edit!.insert(document.uri, position, '');
      await vscode.window.showTextDocument(changed, { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true });
    }
    return edit;
  };

  middleware.provideCodeActions = async (document, range, context, token, next) => {
    const actions = await next(document, range, context, token);
    for (const action of actions ?? []) {
      const selection = action instanceof vscode.CodeAction ? endOfNewSection(action, document.uri) : undefined;
      if (selection)
        action.command = { title: action.title, command: 'vscode.open', arguments: [document.uri, { selection }] };
    }
    return actions;
  };
}

/** A page's section is whole lines. Plain text gets a label, on a line that the cursor may be on already. */
function endOfNewSection({ diagnostics, edit }: vscode.CodeAction, uri: vscode.Uri): vscode.Range | undefined {
  const added = diagnostics?.[0]?.code === 'checklist-missing' ? edit?.get(uri)[0] : undefined;
  if (!added?.newText.endsWith('\n') || added.newText.includes('terraphim-ignore')) return undefined;
  const line = added.range.start.line + added.newText.split('\n').length - 1;
  return new vscode.Range(line, 0, line, 0);
}
