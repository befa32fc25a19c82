/** Tells the user's typing from our own edits and a formatter's, which reach an extension as the same event. */
import * as vscode from 'vscode';

const lastTyped = new Map<string, number>();

export function watchTyping(context: vscode.ExtensionContext): void {
  context.subscriptions.push(
    vscode.window.onDidChangeTextEditorSelection(({ kind, textEditor: { document } }) => {
      if (kind === vscode.TextEditorSelectionChangeKind.Keyboard && document.isDirty)
        lastTyped.set(document.uri.toString(), performance.now());
    }),
  );
}

/** `time` is from `performance.now`. */
export function wasTypedIn(uri: vscode.Uri, time: number): boolean {
  return (lastTyped.get(uri.toString()) ?? 0) > time;
}
