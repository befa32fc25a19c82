import * as vscode from 'vscode';
import type { Action } from './list-machine';

const LETTER = /^[\p{L}\p{N}\p{M}]$/u;
const SEVERAL_LETTERS = /^[\p{L}\p{N}\p{M}]{2,40}$/u;
const CJK = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
/** VS Code inserts the closing half of these pairs by itself, and leaves the cursor in the middle. */
const PAIRS = ['()', '[]', '{}', '<>', '""', "''", '``', '**', '__'];

export interface Keystroke {
  action: Action;
  /** Where the edit leaves the first cursor. */
  caret: vscode.Position;
}

/** The commit message box is not a `TextEditor`, so it is never the active editor and reports no cursor moves. */
export function isCommitBox(document: vscode.TextDocument): boolean {
  return document.uri.scheme === 'vscode-scm';
}

export function isBeingWritten(document: vscode.TextDocument): boolean {
  return document === vscode.window.activeTextEditor?.document || isCommitBox(document);
}

/** Works out which kind of key press made an edit. Inserting one of the `completions` does not count as typing. */
export function keystrokeOf(event: vscode.TextDocumentChangeEvent, completions: unknown[]): Keystroke {
  const { document, contentChanges, reason } = event;
  // The changes are listed from the end of the document to its start, so the last one is at the first cursor.
  const { text, rangeOffset, rangeLength } = contentChanges.at(-1)!;
  const caret = document.positionAt(rangeOffset + text.length);
  if (reason !== undefined || completions.includes(text)) return { action: 'edit', caret };
  if (LETTER.test(text) || isComposed(text))
    return { action: contentChanges.length === 1 ? 'letter' : 'character', caret };
  if (PAIRS.includes(text)) return { action: 'character', caret: caret.translate(0, -1) };
  // VS Code also opens its own list when a selection is deleted.
  const isCharacter = text === '' ? rangeLength > 2 : [...text].length === 1 && text !== '\n';
  return { action: isCharacter ? 'character' : 'edit', caret };
}

/** An input method inserts several CJK characters at once, and inserts them again each time that it converts them. */
function isComposed(text: string): boolean {
  return SEVERAL_LETTERS.test(text) && CJK.test(text);
}
