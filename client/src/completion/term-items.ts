import * as vscode from 'vscode';
import { IDENTIFIER_COMPLETION_KIND, QUIET_COMPLETION } from '../../../server/src/protocol';
import type { Offer } from './list-machine';

export type Completions = vscode.CompletionList | vscode.CompletionItem[] | null | undefined;

export function itemsIn(completions: Completions): vscode.CompletionItem[] {
  return Array.isArray(completions) ? completions : (completions?.items ?? []);
}

/** The server gives items of one kind at a time. VS Code numbers kinds from 0, the protocol from 1. */
export function offerOf(items: vscode.CompletionItem[]): Offer {
  const kind = items[0]?.kind;
  const isName = Number(kind) + 1 === IDENTIFIER_COMPLETION_KIND;
  return {
    kind: isName ? 'names' : kind === vscode.CompletionItemKind.File ? 'links' : 'terms',
    count: items.length,
    isQuiet: items.every((item) => 'data' in item && item.data === QUIET_COMPLETION),
  };
}

/**
 * Makes each item match exactly what was typed. VS Code then keeps the server's order, puts the terms above any
 * snippet, and drops them at the next character that does not continue the word.
 */
export function matchAsTyped(
  terms: vscode.CompletionItem[],
  document: vscode.TextDocument,
  caret: vscode.Position,
): void {
  for (const item of terms) item.filterText = typedFor(item, document, caret) || item.filterText;
}

/** The text before the cursor that the item would replace. */
export function typedFor(item: vscode.CompletionItem, document: vscode.TextDocument, caret: vscode.Position): string {
  const range = item.range instanceof vscode.Range ? item.range : item.range?.inserting;
  return range ? document.getText(new vscode.Range(range.start, caret)) : '';
}

/**
 * A list whose one item can never match. It shows nothing, but stops VS Code from offering the file's words instead.
 */
export function blankList(): vscode.CompletionList {
  return new vscode.CompletionList([{ label: ' ', filterText: '\0' }], true);
}
