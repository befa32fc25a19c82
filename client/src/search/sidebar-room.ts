import { commands, type Disposable } from 'vscode';

/**
 * While this is set, the manifest swaps the Concepts view for its folded twin, unless the user has moved either view.
 * With no twin the Search view would be alone and lose its header, and the box would jump at the first letter.
 */
const SEARCHING = 'terraphim.searching';
const SHOW_CONCEPTS = 'terraphim.concepts.focus';

/** Gives the Search view the sidebar's room while its box holds a query. */
export class SidebarRoom implements Disposable {
  #query = '';
  /** Set while the room is taken. */
  #showConcepts: Disposable | undefined;

  follow(query: string): void {
    if (query === this.#query) return;
    this.#query = query;
    void (query.trim() ? this.#take() : this.giveBack());
  }

  /** The room is taken again when the query next changes. */
  async giveBack(): Promise<void> {
    if (!this.#showConcepts) return;
    this.dispose();
    await commands.executeCommand('setContext', SEARCHING, false);
  }

  dispose(): void {
    this.#showConcepts?.dispose();
    this.#showConcepts = undefined;
  }

  async #take(): Promise<void> {
    if (this.#showConcepts) return;
    // The editor's own command does nothing for a hidden view. This one stands in for it until it is disposed of.
    this.#showConcepts = commands.registerCommand(SHOW_CONCEPTS, async (...args: unknown[]) => {
      await this.giveBack();
      await commands.executeCommand(SHOW_CONCEPTS, ...args);
    });
    await commands.executeCommand('setContext', SEARCHING, true);
  }
}
