/**
 * VS Code lists the file's own words only if no extension has an item. Our items would hide them, so we pass them on.
 */
import * as vscode from 'vscode';
import { itemsIn, type Completions } from './term-items';

const { Text, Snippet } = vscode.CompletionItemKind;

/** Finds out which items a list would have without ours. */
export class OtherItems {
  /** The positions that we are asking VS Code about. It asks every provider in turn, and that includes us. */
  readonly #places = new Set<{ document: vscode.TextDocument; position: vscode.Position }>();

  async at(document: vscode.TextDocument, position: vscode.Position): Promise<vscode.CompletionItem[]> {
    const place = { document, position };
    this.#places.add(place);
    try {
      const command = 'vscode.executeCompletionItemProvider';
      return itemsIn(await vscode.commands.executeCommand<Completions>(command, document.uri, position));
    } finally {
      this.#places.delete(place);
    }
  }

  /** Whether a request for items is only the echo of our own call of `at`. It is true once for each call. */
  takeEcho(document: vscode.TextDocument, position: vscode.Position): boolean {
    const place = [...this.#places].find((one) => one.document === document && one.position.isEqual(position));
    return place !== undefined && this.#places.delete(place);
  }
}

/**
 * The file's words among `others`, or none if another extension has items. Words that `ours` also inserts are left out.
 */
export function wordsAmong(others: vscode.CompletionItem[], ours: unknown[]): vscode.CompletionItem[] {
  const items = others.filter(({ kind }) => kind !== Snippet);
  return items.every(({ kind }) => kind === Text) ? items.filter(({ label }) => !ours.includes(label)) : [];
}

/** An item that starts with the typed text matches as well as our identifiers do, and sorts before them. */
export function hasOneStartingWith(others: vscode.CompletionItem[], typed: string): boolean {
  return others.some(({ filterText, label }) =>
    (filterText ?? (typeof label === 'string' ? label : label.label)).startsWith(typed),
  );
}
