import * as vscode from 'vscode';
import {
  RenameRequest,
  RequestType,
  TextDocumentEdit,
  TextEdit,
  type RenameParams,
  type WorkspaceEdit,
} from 'vscode-languageserver-protocol';
import { showFailure } from '../commands';
import { editsByFile } from '../edits/planned-edits';
import type { ServerConnection } from '../server-connection';
import { objectionIn, showObjection } from './objections';

const RENAME = new RequestType<RenameParams, WorkspaceEdit | null, void>(RenameRequest.method);

/** Brings into view the edits that land away from the cursor, which the protocol has no way to ask for. */
export function registerShowEdits(_context: vscode.ExtensionContext, server: ServerConnection): void {
  const { middleware } = server;
  middleware.provideRenameEdits = async (document, position, newName, token) => {
    let planned: WorkspaceEdit | null;
    try {
      const at = server.toProtocol.asTextDocumentPositionParams(document, position);
      planned = await server.request(RENAME, { ...at, newName }, token);
    } catch (error) {
      if (token.isCancellationRequested) throw error;
      const objection = objectionIn(error);
      if (objection) showObjection(objection).catch(showFailure);
      else showFailure(error);
      // Return an empty edit. Otherwise VS Code asks the next provider, and Markdown's would rename the heading.
      return new vscode.WorkspaceEdit();
    }
    if (!planned) return undefined;
    const uri = document.uri.toString();
    const files = [...editsByFile(planned).keys()].map((file) => vscode.Uri.parse(file));
    if (files[0] && !files.some((file) => file.toString() === uri)) {
      // The undo key works only in a document that the edit touched, so add an empty edit to the current one.
      const nothing = TextEdit.insert(server.toProtocol.asPosition(position), '');
      planned.documentChanges?.unshift(TextDocumentEdit.create({ uri, version: null }, [nothing]));
      await vscode.window.showTextDocument(files[0], { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true });
    }
    return server.fromProtocol.asWorkspaceEdit(planned, token);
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

/**
 * Where the cursor goes after the fix that adds a checklist's section to a page. In plain text the fix adds only a
 * label, often on the cursor's own line, so this returns undefined.
 */
function endOfNewSection({ diagnostics, edit }: vscode.CodeAction, uri: vscode.Uri): vscode.Range | undefined {
  const added = diagnostics?.[0]?.code === 'checklist-missing' ? edit?.get(uri)[0] : undefined;
  if (!added?.newText.endsWith('\n') || added.newText.includes('terraphim-ignore')) return undefined;
  const line = added.range.start.line + added.newText.split('\n').length - 1;
  return new vscode.Range(line, 0, line, 0);
}
