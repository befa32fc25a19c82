/** VS Code lists the file's own words only if no extension has an item, so ours would hide them. */
import * as vscode from 'vscode';
import { itemsIn, type Completions } from './term-items';

const { Text, Snippet } = vscode.CompletionItemKind;

/** Finds out what a list would hold without us. */
export class OtherItems {
  /** The places that we are asking VS Code about. It puts the same question to us. */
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

  /** True once for each call of `at`. */
  takeEcho(document: vscode.TextDocument, position: vscode.Position): boolean {
    const place = [...this.#places].find((one) => one.document === document && one.position.isEqual(position));
    return place !== undefined && this.#places.delete(place);
  }
}

/** The file's words, if they are all that VS Code has beside its snippets. One that `ours` would write too is left out. */
export function wordsAmong(others: vscode.CompletionItem[], ours: unknown[]): vscode.CompletionItem[] {
  const items = others.filter(({ kind }) => kind !== Snippet);
  return items.every(({ kind }) => kind === Text) ? items.filter(({ label }) => !ours.includes(label)) : [];
}

/** Such an item matches as well as a name of ours, and sorts before it. */
export function hasOneStartingWith(others: vscode.CompletionItem[], typed: string): boolean {
  return others.some(({ filterText, label }) =>
    (filterText ?? (typeof label === 'string' ? label : label.label)).startsWith(typed),
  );
}
