import * as vscode from 'vscode';
import type { TextEdit } from 'vscode-languageclient';
import { PlanLinksRequest, WhyNoLinksRequest, type PlannedLink } from '../../../server/src/protocol';
import { activeEditor, cancellable, registerCommand } from '../commands';
import { applyChange } from '../edits/apply-change';
import { isReadOnly, nameOf } from '../edits/files';
import { currentVersions } from '../edits/versions';
import type { ServerConnection } from '../server-connection';
import { counted, listed, literal, unlinked } from '../wording';

export function registerLinkTerms(context: vscode.ExtensionContext, server: ServerConnection): void {
  registerCommand(context, 'terraphim.linkTerms', () => {
    const { document, selection } = activeEditor();
    return linkTerms(server, document.uri, selection);
  });
  // The Explorer's entry: a whole file or folder, whatever is selected in the editor.
  registerCommand(context, 'terraphim.linkTermsIn', (uri: vscode.Uri) => linkTerms(server, uri));
}

/** `selection` is given if the command came from the file's own editor. */
async function linkTerms(server: ServerConnection, uri: vscode.Uri, selection?: vscode.Range): Promise<void> {
  const range = selection?.isEmpty ? undefined : selection;
  const params = { uri: uri.toString(), range: range && server.toProtocol.asRange(range) };
  const plan = (isRepeat: boolean): Thenable<PlannedLink[] | undefined> =>
    cancellable('Finding terms to link', (token) => server.request(PlanLinksRequest, { ...params, isRepeat }, token));

  const planned = await plan(false);
  if (!planned) return;
  if (planned.length === 0) {
    void vscode.window.showInformationMessage(unlinked(await server.request(WhyNoLinksRequest, { uri: params.uri })));
    return;
  }
  const possible = selection ? planned : withoutReadOnly(planned);
  const ticked = possible.length > 0 ? await preview(possible) : undefined;
  if (!ticked?.length) return;

  // Plan again, since files and the glossary may have changed while the preview was open.
  const plannedFor = currentVersions();
  const current = await plan(true);
  if (!current) return;
  const valid = new Set(current.map((link) => JSON.stringify(link)));
  if (!ticked.every((link) => valid.has(JSON.stringify(link)))) {
    throw new Error('The text changed during the preview, so nothing was linked. Run Link Terms again.');
  }

  const changes: Record<string, TextEdit[]> = {};
  for (const { uri, range, newText } of ticked) (changes[uri] ??= []).push({ range, newText });
  // Focus the editor so that the undo key reaches it, as the command may have been run from a side bar.
  const editor = vscode.window.activeTextEditor;
  const isLikeTyping = selection !== undefined && editor?.document.uri.toString() === params.uri;
  if (isLikeTyping) await vscode.window.showTextDocument(editor.document, editor.viewColumn);
  await applyChange(
    server,
    { changes },
    {
      done: ({ edits, files }) => `Made ${counted(edits, 'link')} in ${counted(files, 'file')}.`,
      isReviewed: true,
      isLikeTyping,
      plannedFor,
    },
  );
}

function withoutReadOnly(links: PlannedLink[]): PlannedLink[] {
  const skipped = [...new Set(links.map(({ uri }) => uri))].filter((uri) => isReadOnly(vscode.Uri.parse(uri)));
  const names = listed(skipped.map((uri) => nameOf(vscode.Uri.parse(uri))));
  if (names) void vscode.window.showWarningMessage(unlinked(`Link Terms skips these read-only files: ${names}.`));
  return links.filter(({ uri }) => !skipped.includes(uri));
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
