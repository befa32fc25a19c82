import * as vscode from 'vscode';
import type { WorkspaceEdit } from 'vscode-languageclient';
import type { ServerConnection } from '../server-connection';
import { literal } from '../wording';

export interface Change {
  /** The sentence that reports it: "Created Invoice in kg/invoice.md." */
  done: string;
}

/** Applies an edit, saves its files so that every tool reads the change, and reports it. False if it was called off. */
export async function applyChange(
  server: ServerConnection,
  planned: WorkspaceEdit,
  { done }: Change,
): Promise<boolean> {
  const edit = await server.fromProtocol.asWorkspaceEdit(planned);
  if (!(await vscode.workspace.applyEdit(edit))) throw new Error('The glossary could not be changed.');
  await Promise.all(edit.entries().map(([uri]) => save(uri)));
  confirm(done);
  return true;
}

async function save(uri: vscode.Uri): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uri);
  // `save` also answers false if auto save got there first.
  if (document.isDirty && !(await document.save()) && document.isDirty)
    throw new Error(`${vscode.workspace.asRelativePath(uri)} could not be saved.`);
}

/** Confirms what a command did, without a pop-up. */
export function confirm(message: string): void {
  vscode.window.setStatusBarMessage(`$(check) ${literal(message)}`, 6000);
}
