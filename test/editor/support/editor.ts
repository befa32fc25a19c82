import fs from 'node:fs';
import path from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { ROOT, VSIX } from '../../../scripts/support/programs.mjs';
import { writeFiles } from '../../support/server';
import { launch, PATIENCE, scratchFolder } from './launch';

interface Options {
  /** A folder to start from, such as `examples`. */
  copy?: string;
  /** A function is called just before the launch, for files that hold a port. */
  files?: Record<string, string> | (() => Record<string, string>);
  settings?: Record<string, unknown>;
  env?: Record<string, string>;
  viewport?: { width: number; height: number };
  deviceScaleFactor?: number;
  /** Runs on the folder once its files are written. */
  prepare?: (root: string) => void;
}

/** One launch of the packaged extension, shared by the tests of a file. A test that fails leaves a screenshot. */
export function useEditor({ copy, files = {}, prepare, ...options }: Options = {}) {
  const editor = new Editor();
  beforeAll(async () => {
    editor.session = await launch({ vsix: VSIX, ...options });
    editor.page = editor.session.page;
    await editor.openFolder({ copy, files, prepare });
  });
  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') await editor.screenshot(`failed ${task.name}`);
  });
  afterAll(async () => {
    await editor.session?.stop();
    for (const root of editor.roots) fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  });
  return editor;
}

/** `expect.poll`, with the patience that a real editor needs. */
export const eventually = (read) => expect.poll(read, { timeout: PATIENCE, interval: 100 });

class Editor {
  session: Awaited<ReturnType<typeof launch>>;
  page: Page;
  /** The open folder. */
  root: string;
  roots: string[] = [];

  /** Reloads the window on a new folder, and waits for the extension. */
  async openFolder({ copy, files = {}, prepare }: Options) {
    this.roots.push(scratchFolder());
    this.root = path.join(this.roots.at(-1), copy ?? 'project');
    fs.mkdirSync(this.root);
    if (copy) fs.cpSync(path.join(ROOT, copy), this.root, { recursive: true });
    this.write(typeof files === 'function' ? files() : files);
    prepare?.(this.root);
    await this.session.visit({ folder: this.root });
    await this.status.waitFor({ timeout: 3 * PATIENCE });
  }

  get status() {
    return this.page.locator('.statusbar-item[id$="terraphim.status"]');
  }

  /** The text editor that is in front. */
  get active() {
    return this.page.locator('.editor-group-container.active .editor-instance > .monaco-editor');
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

  /** The lines in view in the active editor, saved or not. */
  text() {
    return this.active.locator('.view-line').evaluateAll((lines) =>
      lines
        .sort((a, b) => a.offsetTop - b.offsetTop)
        .map((line) => line.textContent.replaceAll('\u00a0', ' '))
        .join('\n'),
    );
  }

  expectText(text: string) {
    return eventually(() => this.text()).toBe(text);
  }

  notification(text: string | RegExp) {
    return this.page.locator('.notification-toast', { hasText: text });
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Types at a brisk human pace. */
  type(text: string) {
    return this.page.keyboard.type(text, { delay: 60 });
  }

  /** The rows of the open quick pick that hold `text`. */
  row(text: string | RegExp) {
    return this.page.locator('.quick-input-widget:visible .monaco-list-row', { hasText: text });
  }

  /** Chooses a row of the open quick pick. */
  pick(text: string | RegExp) {
    return this.row(text).first().click();
  }

  /** Confirms a quick pick that has tick boxes. */
  accept() {
    return this.page.locator('.quick-input-widget').getByRole('button', { name: 'OK', exact: true }).click();
  }

  /** Chooses an entry of the open context menu, by keyboard: a menu ignores a click that comes at once. */
  async menu(name: string) {
    await this.page.getByRole('menuitem', { name }).hover();
    await this.press('Enter');
  }

  /** Runs a command by its title in the palette, such as `Terraphim: Search`. */
  async command(title: string) {
    await this.#quickPick(`>${title}`, this.row(title).filter({ has: this.page.getByText(title, { exact: true }) }));
  }

  /** Opens a file of the folder, and puts the cursor at its start or at `line:column`. */
  async open(name: string, position = '1:1') {
    await this.#quickPick(`${path.join(this.root, name)}:${position}`, this.row(path.basename(name)));
    await this.page.locator(`.monaco-editor.focused[data-uri$="${encodeURI(name)}"]`).waitFor();
  }

  async save() {
    await this.press('ControlOrMeta+s');
    await this.page.locator('.editor-group-container.active .tab.active:not(.dirty)').waitFor();
  }

  /** VS Code drops the request if another extension starts meanwhile, so it may take a second press. */
  async showQuickFixes(title: string | RegExp) {
    const widget = this.page.locator('.action-widget');
    await this.#persist(async (briefly) => {
      if (!(await widget.isVisible())) await this.press('ControlOrMeta+.');
      await widget.locator('.monaco-list-row', { hasText: title }).first().waitFor(briefly);
    });
    return widget;
  }

  /** Opens the quick fixes at the cursor and applies one. */
  async quickFix(title: string | RegExp) {
    const widget = await this.showQuickFixes(title);
    // The menu ignores clicks until the pointer has moved, so choose by keyboard.
    await eventually(async () => {
      const chosen = await widget.locator('.monaco-list-row.focused', { hasText: title }).count();
      await this.press(chosen ? 'Enter' : 'ArrowDown');
      return chosen;
    }).toBe(1);
  }

  /** The document inside a webview. `source` is a part of its frame's URL, such as `purpose=webviewView`. */
  webview(source = 'extensionId=terraphim-lens') {
    return this.page.frameLocator(`iframe.webview.ready[src*="${source}"]`).frameLocator('#active-frame');
  }

  /** Saves a picture in test-results/. */
  screenshot(name: string) {
    return this.page.screenshot({ path: path.join(ROOT, 'test-results', `${name.replace(/\W+/g, '-')}.png`) });
  }

  /** The picker closes if something else, such as a view that is still loading, takes the focus. */
  #quickPick(text: string, row: Locator) {
    return this.#persist(async (briefly) => {
      await this.press('F1');
      await this.page.locator('.quick-input-widget:visible .quick-input-box input').fill(text, briefly);
      await row.first().click(briefly);
    });
  }

  async #persist(step: (briefly: { timeout: number }) => Promise<void>) {
    for (let tries = 1; ; tries++) {
      try {
        return await step({ timeout: PATIENCE / 4 });
      } catch (error) {
        if (tries === 4) throw error;
      }
    }
  }
}
