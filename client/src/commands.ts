import * as vscode from 'vscode';
import { messageOf, unlinked } from './wording';

/** Registers a command whose failure is shown in its own words, rather than as "command failed". */
export function registerCommand<Args extends unknown[]>(
  context: vscode.ExtensionContext,
  id: string,
  run: (...args: Args) => unknown,
): void {
  context.subscriptions.push(
    vscode.commands.registerCommand(id, async (...args: Args) => {
      try {
        await run(...args);
      } catch (error) {
        showFailure(error);
      }
    }),
  );
}

export function showFailure(error: unknown): void {
  void vscode.window.showErrorMessage(unlinked(messageOf(error)));
}

export function activeEditor(): vscode.TextEditor {
  const editor = vscode.window.activeTextEditor;
  if (!editor) throw new Error('Open a document first.');
  return editor;
}

/** The folder that a command should work on: the only one, or the user's pick. */
export async function chooseFolder(): Promise<vscode.Uri | undefined> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length === 0) throw new Error('Open a folder first. A glossary is kept in a folder.');
  return (folders.length === 1 ? folders[0] : await vscode.window.showWorkspaceFolderPick())?.uri;
}

/** Shows a spinner in the status bar, for work that cannot be cancelled. */
export function busy<T>(title: string, work: () => Promise<T>): Thenable<T> {
  return vscode.window.withProgress({ title, location: vscode.ProgressLocation.Window }, work);
}

const NOTICEABLE_MS = 500;

/** Runs a request. If it takes a while, shows progress that can be cancelled, and gives undefined if it was. */
export async function cancellable<T>(
  title: string,
  request: (token: vscode.CancellationToken) => Promise<T>,
): Promise<T | undefined> {
  const source = new vscode.CancellationTokenSource();
  const work = request(source.token);
  const timer = setTimeout(() => {
    const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
    void vscode.window.withProgress(options, (_progress, token) => {
      token.onCancellationRequested(() => source.cancel());
      return Promise.allSettled([work]);
    });
  }, NOTICEABLE_MS);
  try {
    const result = await work;
    return source.token.isCancellationRequested ? undefined : result;
  } catch (error) {
    if (source.token.isCancellationRequested) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
