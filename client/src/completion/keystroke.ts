import * as vscode from 'vscode';
import type { Action } from './list-machine';

/** An input method writes several of these at a stroke, and writes them again as it converts them. */
const COMPOSED = /^(?=.*[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}])[\p{L}\p{N}\p{M}]{2,40}$/u;
const LETTER = /^[\p{L}\p{N}\p{M}]$/u;
/** VS Code closes these as they are opened, and leaves the cursor between them. */
const PAIRS = ['()', '[]', '{}', '<>', '""', "''", '``', '**', '__'];

export interface Keystroke {
  action: Action;
  /** Where it leaves the first cursor. */
  caret: vscode.Position;
}

/** It is no `TextEditor`, so it is never the active one, and reports no move of its cursor. */
export function isCommitBox(document: vscode.TextDocument): boolean {
  return document.uri.scheme === 'vscode-scm';
}

export function isBeingWritten(document: vscode.TextDocument): boolean {
  return document === vscode.window.activeTextEditor?.document || isCommitBox(document);
}

/** Reads an edit as the key press that made it. An edit that writes one of the `completions` is not typing. */
export function keystrokeOf(event: vscode.TextDocumentChangeEvent, completions: unknown[]): Keystroke {
  const { document, contentChanges, reason } = event;
  // The changes come from the end of the document to its start.
  const { text, rangeOffset, rangeLength } = contentChanges.at(-1)!;
  const caret = document.positionAt(rangeOffset + text.length);
  if (reason !== undefined || completions.includes(text)) return { action: 'edit', caret };
  if (LETTER.test(text) || COMPOSED.test(text))
    return { action: contentChanges.length === 1 ? 'letter' : 'character', caret };
  if (PAIRS.includes(text)) return { action: 'character', caret: caret.translate(0, -1) };
  // VS Code also opens its own list when a selection is deleted.
  const isCharacter = text === '' ? rangeLength > 2 : [...text].length === 1 && text !== '\n';
  return { action: isCharacter ? 'character' : 'edit', caret };
}
