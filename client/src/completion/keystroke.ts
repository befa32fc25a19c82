import * as vscode from 'vscode';

/** An edit as a key press makes it. */
export interface Keystroke {
  kind: 'letter' | 'space' | 'deletion';
  document: vscode.TextDocument;
  caret: vscode.Position;
}

/** The commit box is no `TextEditor`, so it is never the active one. */
export function isBeingWritten(document: vscode.TextDocument): boolean {
  return document === vscode.window.activeTextEditor?.document || document.uri.scheme === 'vscode-scm';
}

/** Undefined for any other edit: punctuation, a paste, an undo, an accepted completion, several cursors. */
export function keystrokeOf(event: vscode.TextDocumentChangeEvent): Keystroke | undefined {
  const { document, contentChanges, reason } = event;
  const change = contentChanges[0];
  if (!change || contentChanges.length > 1 || reason !== undefined) return undefined;
  const kind = kindOf(change.text);
  return kind && { kind, document, caret: change.range.start.translate(0, change.text.length) };
}

function kindOf(text: string): Keystroke['kind'] | undefined {
  if (text === '') return 'deletion';
  if (text === ' ') return 'space';
  return /^[\p{L}\p{N}\p{M}]$/u.test(text) ? 'letter' : undefined;
}
