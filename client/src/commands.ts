import * as vscode from 'vscode';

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
        void vscode.window.showErrorMessage(error instanceof Error ? error.message : String(error));
      }
    }),
  );
}

export function activeEditor(): vscode.TextEditor {
  const editor = vscode.window.activeTextEditor;
  if (!editor) throw new Error('Open a document first.');
  return editor;
}

/** The folder that a command should work on: the only one, or the user's pick. */
export async function chooseFolder(): Promise<vscode.Uri | undefined> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  if (folders.length === 0) throw new Error('Open a folder first: a glossary is kept in one.');
  return (folders.length === 1 ? folders[0] : await vscode.window.showWorkspaceFolderPick())?.uri;
}

/** Runs a request that may be slow, with progress that can be cancelled. Gives undefined if it was. */
export function cancellable<T>(
  title: string,
  work: (token: vscode.CancellationToken) => Promise<T>,
): Thenable<T | undefined> {
  const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
  return vscode.window.withProgress(options, async (_progress, token) => {
    try {
      const result = await work(token);
      return token.isCancellationRequested ? undefined : result;
    } catch (error) {
      if (token.isCancellationRequested) return undefined;
      throw error;
    }
  });
}
