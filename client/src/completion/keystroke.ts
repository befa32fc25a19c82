import * as vscode from 'vscode';

/** An input method writes several of these at a stroke, and writes them again as it converts them. */
const COMPOSED = /^(?=.*[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}])[\p{L}\p{N}\p{M}]{2,40}$/u;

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

/** Undefined for any other edit: punctuation, a paste, an undo, several cursors, one of the `completions`. */
export function keystrokeOf(event: vscode.TextDocumentChangeEvent, completions: unknown[]): Keystroke | undefined {
  const { document, contentChanges, reason } = event;
  const change = contentChanges[0];
  if (!change || contentChanges.length > 1 || reason !== undefined) return undefined;
  const kind = COMPOSED.test(change.text) && !completions.includes(change.text) ? 'letter' : kindOf(change.text);
  return kind && { kind, document, caret: change.range.start.translate(0, change.text.length) };
}

function kindOf(text: string): Keystroke['kind'] | undefined {
  if (text === '') return 'deletion';
  if (text === ' ') return 'space';
  return /^[\p{L}\p{N}\p{M}]$/u.test(text) ? 'letter' : undefined;
}
