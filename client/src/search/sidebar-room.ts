import { commands, type Disposable } from 'vscode';

/**
 * While this context key is set, the manifest swaps the Concepts view for a collapsed copy, unless the user has moved
 * either view. Without the copy, the Search view would be alone and lose its header, so the box would jump.
 */
const SEARCHING = 'terraphim.searching';
const SHOW_CONCEPTS = 'terraphim.concepts.focus';

/** Gives the Search view the whole sidebar while its box holds a query. */
export class SidebarRoom implements Disposable {
  #query = '';
  /** Our override of the command that shows the Concepts view. It exists only while Search has the sidebar. */
  #showConcepts: Disposable | undefined;

  follow(query: string): void {
    if (query === this.#query) return;
    this.#query = query;
    void (query.trim() ? this.#take() : this.giveBack());
  }

  /** Shows the Concepts view again, until the query next changes. */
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
    // VS Code's own command does nothing for a hidden view, so override it until the view is back.
    this.#showConcepts = commands.registerCommand(SHOW_CONCEPTS, async (...args: unknown[]) => {
      await this.giveBack();
      await commands.executeCommand(SHOW_CONCEPTS, ...args);
    });
    await commands.executeCommand('setContext', SEARCHING, true);
  }
}
