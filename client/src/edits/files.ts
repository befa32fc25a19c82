/** Reads and changes a file, taking account of both the disk and the editor's unsaved text. */
import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import * as vscode from 'vscode';
import type { FileState } from './undo-plan';

export function nameOf(uri: vscode.Uri): string {
  return vscode.workspace.asRelativePath(uri);
}

export async function stateOf(uri: vscode.Uri): Promise<FileState> {
  const bytes = uri.scheme === 'file' && existsSync(uri.fsPath) ? readFileSync(uri.fsPath) : undefined;
  const unsaved = vscode.workspace.textDocuments
    .find((document) => document.uri.toString() === uri.toString() && isUnsaved(document))
    ?.getText();
  const text = unsaved?.replaceAll('\r\n', '\n') ?? (bytes ? await textOf(bytes, uri) : '');
  return { bytes, text, isUnsaved: unsaved !== undefined };
}

/**
 * Also asks the tabs. If the user types during a save, the document says that it is clean and only its tab is dirty.
 */
function isUnsaved({ isDirty, isUntitled, uri }: vscode.TextDocument): boolean {
  const isItsUnsavedTab = ({ isDirty, input }: vscode.Tab): boolean =>
    isDirty && input instanceof vscode.TabInputText && input.uri.toString() === uri.toString();
  return isDirty || isUntitled || vscode.window.tabGroups.all.some(({ tabs }) => tabs.some(isItsUnsavedTab));
}

export async function textOf(bytes: Buffer, uri: vscode.Uri): Promise<string> {
  return (await vscode.workspace.decode(bytes, { uri })).replaceAll('\r\n', '\n');
}

export function isReadOnly({ scheme, fsPath }: vscode.Uri): boolean {
  if (scheme !== 'file' || !existsSync(fsPath)) return false;
  try {
    accessSync(fsPath, constants.W_OK);
    return (statSync(fsPath).mode & 0o222) === 0;
  } catch {
    return true;
  }
}

export async function save(uri: vscode.Uri): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uri);
  // `save` also answers false if auto save got there first.
  if (document.isDirty && !(await document.save()) && document.isDirty)
    throw new Error(`${nameOf(uri)} could not be saved.`);
}

/** Replaces a document's whole text. VS Code narrows the edit to what differs, so the cursor stays where it is. */
export async function setText(uri: vscode.Uri, text: string): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uri);
  if (document.getText().replaceAll('\r\n', '\n') === text) return;
  const edit = new vscode.WorkspaceEdit();
  edit.replace(uri, document.validateRange(new vscode.Range(0, 0, document.lineCount, 0)), text);
  if (!(await vscode.workspace.applyEdit(edit))) throw new Error(`${nameOf(uri)} could not be changed.`);
}

/** Deletes a file through VS Code, which also closes its editors. */
export async function remove(uri: vscode.Uri): Promise<void> {
  const edit = new vscode.WorkspaceEdit();
  edit.deleteFile(uri);
  if (!(await vscode.workspace.applyEdit(edit))) throw new Error(`${nameOf(uri)} could not be removed.`);
}
