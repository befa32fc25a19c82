import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, vi } from 'vitest';
import { writeFiles } from '../../support/server';
import { eventually, PATIENCE, photographFailures } from '../../webview/support/browser';
import { fill, scratchFolder, type Contents } from '../../webview/support/folders';
import { WORKSPACE_FILE } from '../host/workspace';
import { launch } from './launch';
import { Workbench } from './workbench';

export { eventually };

interface Folder extends Contents {
  /** The folder's own. */
  settings?: Record<string, unknown>;
  /** Whether to open the workspace file beside the folder, in place of the folder itself. */
  inWorkspace?: boolean;
  /** Whether a window that loads for this starts in Restricted Mode. */
  untrusted?: boolean;
}

/** One launch of the packaged extension, shared by all suites. */
export function useEditor() {
  beforeAll(async () => {
    editor.session = await launch();
    editor.page = editor.session.page;
    editor.root = path.join(scratchFolder(), 'shop');
    fs.mkdirSync(editor.root);
  });
  photographFailures(() => [editor.page]);
  afterAll(async () => {
    await editor.session?.stop();
    if (editor.root) fs.rmSync(path.dirname(editor.root), { recursive: true, force: true, maxRetries: 5 });
  });
}

/** The files that the tests of a suite start with. */
export const useFolder = (folder: Folder) => beforeAll(() => editor.fillFolder(folder));

/** The window, its folder and its API. No method repeats a step: it waits until the editor is ready, and acts once. */
class Editor extends Workbench {
  session: Awaited<ReturnType<typeof launch>>;
  /** The open folder. */
  root: string;
  /** The folder's settings that tests have set. */
  #settings: Record<string, unknown> = {};
  #markers = 0;

  /**
   * Replaces all that the folder holds, and waits for the extension to see it. Going between the folder and the
   * workspace loads the window, which costs as much as ten tests.
   */
  async fillFolder({ settings, inWorkspace, untrusted = false, ...contents }: Folder) {
    const query = inWorkspace ? { workspace: path.join(this.root, '..', WORKSPACE_FILE) } : { folder: this.root };
    const stays = new URL(this.page.url()).search === `?${new URLSearchParams(query)}`;
    if (stays) await this.#startOver();
    else await this.page.goto('about:blank');
    // VS Code can lose sight of a settings folder that is removed and made again.
    for (const name of fs.readdirSync(this.root))
      if (name !== '.vscode' || !stays) fs.rmSync(path.join(this.root, name), { recursive: true });
    if (stays) await this.#glossaryIs('absent');
    fill(this.root, contents);
    if (!stays) await this.session.visit(query, { untrusted });
    await this.configure(settings ?? {});
    await this.status.waitFor({ timeout: 3 * PATIENCE });
    if (stays && (this.exists('kg') || this.exists('glossary.md'))) await this.#glossaryIs('present');
    if (stays) await this.#refreshHiddenDocuments();
  }

  /**
   * VS Code keeps a document open for some minutes after its editor closes, and the server reads that in place of the
   * file. It reloads one when its file changes, but not when its whole folder is replaced.
   */
  async #refreshHiddenDocuments() {
    const stale = async () => {
      const documents = await this.evaluate(({ workspace }) =>
        workspace.textDocuments.filter(({ uri }) => uri.scheme === 'file').map((one) => [one.fileName, one.getText()]),
      );
      return documents
        .filter(
          ([file, text]) => file.startsWith(this.root) && fs.existsSync(file) && fs.readFileSync(file, 'utf8') !== text,
        )
        .map(([file]) => file);
    };
    for (const file of await stale()) fs.writeFileSync(file, fs.readFileSync(file));
    await vi.waitFor(async () => expect(await stale()).toEqual([]), { timeout: PATIENCE });
  }

  async #startOver() {
    await this.run('notifications.clearAll', 'workbench.action.closePanel', 'workbench.action.closeSidebar');
    await this.closeEditors();
    await this.configure(Object.fromEntries(Object.keys(this.#settings).map((key) => [key, null])));
    this.#settings = {};
  }

  async #glossaryIs(state: 'absent' | 'present') {
    const label = state === 'absent' ? 'This folder has no glossary' : 'The glossary has';
    await this.status.locator(`[aria-label*="${label}"]`).waitFor();
  }

  closeEditors() {
    return this.run('workbench.action.closeQuickOpen', 'saveAll', 'workbench.action.closeAllGroups');
  }

  /** Changes the folder's settings until it is next filled. `null` removes one. */
  async configure(settings: Record<string, unknown>) {
    Object.assign(this.#settings, settings);
    await this.evaluate(async (vscode, settings) => {
      for (const [key, value] of Object.entries(settings))
        await vscode.workspace.getConfiguration().update(key, value ?? undefined);
    }, settings);
  }

  evaluate(run: (vscode, ...args) => unknown, ...args) {
    return this.session.driver.evaluate(run, ...args);
  }

  folderCount() {
    return this.evaluate((vscode) => vscode.workspace.workspaceFolders.length);
  }

  /** Runs commands to their end, one after another. */
  run(...commands: string[]) {
    return this.evaluate(async (vscode, commands) => {
      for (const command of commands) await vscode.commands.executeCommand(command);
    }, commands);
  }

  /** Starts a command that will wait for the user. */
  start(command: string) {
    return this.evaluate((vscode, command) => void vscode.commands.executeCommand(command), command);
  }

  write(files: Record<string, string>) {
    writeFiles(this.root, files);
  }

  read(name: string) {
    return fs.readFileSync(path.join(this.root, name), 'utf8');
  }

  exists(name: string) {
    return fs.existsSync(path.join(this.root, name));
  }

  /**
   * Types no faster than the extensions answer. A list that is outrun is opened anew, and VS Code then adds its
   * snippets to it.
   */
  async typeInStep(text: string) {
    for (const key of text) {
      await this.page.keyboard.type(key);
      // The language servers answer in order, so this comes back after the completions.
      await this.evaluate(async ({ commands, window }) => {
        const { document, selection } = window.activeTextEditor;
        await commands.executeCommand('vscode.executeHoverProvider', document.uri, selection.active);
      });
    }
  }

  /** Opens a file of the folder, and puts the cursor at its start or at `line:column`. */
  async open(name: string, position = '1:1') {
    const [line, column] = position.split(':').map((number) => number - 1);
    await this.evaluate(
      async (vscode, file, line, column) => {
        const options = { selection: new vscode.Range(line, column, line, column), preview: false };
        await vscode.commands.executeCommand('vscode.open', vscode.Uri.file(file), options);
        // VS Code drops a request for quick fixes if another source of them starts meanwhile.
        await vscode.extensions.getExtension('vscode.markdown-language-features').activate();
      },
      path.join(this.root, name),
      line,
      column,
    );
    await this.focusedOn(name);
  }

  /** The Explorer redraws a moment after files change, which ends an edit of a name. A marker file shows when it has. */
  async focusSettledExplorer() {
    const marker = `${this.#markers++}.drawn`;
    await this.run('workbench.files.action.focusFilesExplorer');
    this.write({ [marker]: '' });
    await this.page.locator('.explorer-item', { hasText: marker }).waitFor();
  }

  async showQuickFixes() {
    await this.active.locator('[class*="squiggly-"]').first().waitFor();
    // A moment after the cursor moves or a squiggle comes, VS Code looks for fixes by itself, and cancels a slow
    // request of the user's. A change in the sources of fixes makes it look now, and not later.
    await this.evaluate(async ({ commands, languages }) => {
      languages.registerCodeActionsProvider('*', { provideCodeActions: () => [] }).dispose();
      await commands.executeCommand('noop');
    });
    await this.press('ControlOrMeta+.');
    const rows = this.page.locator('.action-widget .monaco-list-row.action');
    await rows.and(this.page.locator('.focused')).waitFor();
    return rows;
  }

  /** Opens the quick fixes at the cursor and applies one, by keyboard: the menu ignores a click that comes at once. */
  async quickFix(title: RegExp) {
    const titles = await (await this.showQuickFixes()).allInnerTexts();
    expect(titles).toContainEqual(expect.stringMatching(title));
    await this.press(...Array(titles.findIndex((one) => title.test(one))).fill('ArrowDown'), 'Enter');
  }
}

export const editor = new Editor();
