import * as vscode from 'vscode';
import { PlanLinksRequest, type PlannedLink } from '../../../server/src/protocol';
import { activeEditor, cancellable, registerCommand } from '../commands';
import { confirm } from '../edits/apply-change';
import type { ServerConnection } from '../server-connection';
import { counted, literal } from '../wording';

export function registerLinkTerms(context: vscode.ExtensionContext, server: ServerConnection): void {
  registerCommand(context, 'terraphim.linkTerms', () => {
    const { document, selection } = activeEditor();
    return linkTerms(server, document.uri, selection.isEmpty ? undefined : selection);
  });
  // The Explorer's entry: a whole file or folder, whatever is selected in the editor.
  registerCommand(context, 'terraphim.linkTermsIn', (uri: vscode.Uri) => linkTerms(server, uri));
}

async function linkTerms(server: ServerConnection, uri: vscode.Uri, range?: vscode.Range): Promise<void> {
  const params = { uri: uri.toString(), range: range && server.toProtocol.asRange(range) };
  const plan = (isRepeat: boolean): Thenable<PlannedLink[] | undefined> =>
    cancellable('Finding terms to link', (token) => server.request(PlanLinksRequest, { ...params, isRepeat }, token));

  const planned = await plan(false);
  if (planned?.length === 0 && uri.scheme === 'untitled')
    throw new Error('Save the file first: a link is the path from it to the concept.');
  if (planned?.length === 0) void vscode.window.showInformationMessage('There are no terms left to link here.');
  const ticked = planned?.length ? await preview(planned) : undefined;
  if (!ticked?.length) return;

  // Files and the glossary can change while the preview is open.
  const current = await plan(true);
  if (!current) return;
  const valid = new Set(current.map((link) => JSON.stringify(link)));
  if (!ticked.every((link) => valid.has(JSON.stringify(link)))) {
    throw new Error('The text changed during the preview, so nothing was linked. Run Link Terms again.');
  }

  const edit = new vscode.WorkspaceEdit();
  for (const link of ticked) {
    edit.replace(vscode.Uri.parse(link.uri), server.fromProtocol.asRange(link.range), link.newText);
  }
  if (!(await vscode.workspace.applyEdit(edit, { isRefactoring: true }))) throw new Error('Nothing could be linked.');
  confirm(`Made ${counted(ticked.length, 'link')} in ${counted(edit.size, 'file')}.`);
}

/** A list with tick boxes. VS Code's refactor preview would start with every box empty. */
async function preview(links: PlannedLink[]): Promise<PlannedLink[] | undefined> {
  const items = links.map((link) => ({
    link,
    picked: true,
    label: literal(link.newText),
    description: literal(`${vscode.workspace.asRelativePath(vscode.Uri.parse(link.uri))}:${link.range.start.line + 1}`),
    detail: literal(link.preview),
  }));
  const ticked = await vscode.window.showQuickPick(items, {
    title: 'Link Terms',
    placeHolder: 'Untick the links that you do not want',
    canPickMany: true,
    matchOnDescription: true,
    ignoreFocusOut: true,
  });
  return ticked?.map(({ link }) => link);
}
