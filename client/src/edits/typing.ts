/** Distinguishes the user's typing from edits by us or by a formatter, which all raise the same change event. */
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

/** Whether the user has typed in the document since `time`, which comes from `performance.now`. */
export function wasTypedIn(uri: vscode.Uri, time: number): boolean {
  return (lastTyped.get(uri.toString()) ?? 0) > time;
}
