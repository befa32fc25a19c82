import * as vscode from 'vscode';
import { IDENTIFIER_COMPLETION_KIND } from '../../../server/src/protocol';

export type Completions = vscode.CompletionList | vscode.CompletionItem[] | null | undefined;

/** The items that are prose, not names in code. VS Code numbers kinds from 0, the protocol from 1. */
export function termsIn(completions: Completions): vscode.CompletionItem[] {
  const items = Array.isArray(completions) ? completions : (completions?.items ?? []);
  return items.filter(({ kind }) => kind === undefined || Number(kind) + 1 !== IDENTIFIER_COMPLETION_KIND);
}

/**
 * A list in which each item matches exactly what was typed. VS Code then keeps the server's order, puts the
 * terms above any snippet, and drops them at the next character that does not continue the word.
 */
export function asTyped(
  terms: vscode.CompletionItem[],
  document: vscode.TextDocument,
  caret: vscode.Position,
): vscode.CompletionList {
  for (const item of terms) item.filterText = typedFor(item, document, caret) || item.filterText;
  return new vscode.CompletionList(terms, true);
}

/** The text before the cursor that the item would replace. */
export function typedFor(item: vscode.CompletionItem, document: vscode.TextDocument, caret: vscode.Position): string {
  const range = item.range instanceof vscode.Range ? item.range : item.range?.inserting;
  return range ? document.getText(new vscode.Range(range.start, caret)) : '';
}

/** Shows nothing, since it cannot match, but is an answer: VS Code offers the document's words only without one. */
export function blankList(): vscode.CompletionList {
  return new vscode.CompletionList([{ label: ' ', filterText: '\0' }], true);
}
