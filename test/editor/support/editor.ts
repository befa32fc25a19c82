import fs from 'node:fs';
import path from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { ROOT, VSIX } from '../../../scripts/support/programs.mjs';
import { writeFiles } from '../../support/server';
import { KEYS, launch, PATIENCE, scratchFolder } from './launch';

interface Folder {
  /** A folder to start from, such as `examples`. */
  copy?: string;
  /** A function is called as late as can be, for files that hold a port. */
  files?: Record<string, string> | (() => Record<string, string>);
  /** The folder's own. */
  settings?: Record<string, unknown>;
}

export const NO_FOLDER = { ew: 'true' };

/** One launch of the packaged extension, shared by all suites. A test that fails leaves a screenshot. */
export function useEditor() {
  beforeAll(async () => {
    editor.session = await launch({ vsix: VSIX });
    editor.page = editor.session.page;
    editor.root = path.join(scratchFolder(), 'project');
    fs.mkdirSync(editor.root);
  });
  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') await editor.screenshot(`failed ${task.name}`);
  });
  afterAll(async () => {
    await editor.session?.stop();
    if (editor.root) fs.rmSync(path.dirname(editor.root), { recursive: true, force: true, maxRetries: 5 });
  });
}

/** The files that the tests of a suite start with. */
export const useFolder = (folder: Folder) => beforeAll(() => editor.fillFolder(folder));

/** `expect.poll`, with the patience that a real editor needs. */
export const eventually = (read) => expect.poll(read, { timeout: PATIENCE, interval: 100 });

class Editor {
  session: Awaited<ReturnType<typeof launch>>;
  page: Page;
  /** The open folder. */
  root: string;
  /** Goes into the window's title, which so shows when new settings hold. */
  #fillings = 0;

  /** Loads the window, unless it already shows this. A load costs as much as five tests. */
  async load(what: Record<string, string>) {
    if (!this.#shows(what)) await this.session.visit(what);
  }

  #shows(what: Record<string, string>) {
    const { searchParams } = new URL(this.page.url());
    return Object.entries(what).every(([key, value]) => searchParams.get(key) === value);
  }

  /** Replaces all that the folder holds, and waits for the extension to see it. */
  async fillFolder({ copy, files = {}, settings }: Folder, what: Record<string, string> = { folder: this.root }) {
    const stays = this.#shows(what);
    if (await this.status.isVisible()) await this.closeEditors(KEYS.startOver);
    if (!stays) await this.page.goto('about:blank');
    const title = `project ${++this.#fillings}`;
    this.configure({ ...settings, 'window.title': title });
    // VS Code can lose sight of a settings folder that is removed and made again.
    for (const name of fs.readdirSync(this.root))
      if (name !== '.vscode') fs.rmSync(path.join(this.root, name), { recursive: true });
    if (stays) await this.#glossaryIs('absent');
    if (copy) fs.cpSync(path.join(ROOT, copy), this.root, { recursive: true });
    this.write(typeof files === 'function' ? files() : files);
    await this.load(what);
    if (stays) await this.page.waitForFunction((wanted) => document.title === wanted, title);
    await this.status.waitFor({ timeout: 3 * PATIENCE });
    if (stays && (this.exists('kg') || this.exists('glossary.md'))) await this.#glossaryIs('present');
  }

  async #glossaryIs(state: 'absent' | 'present') {
    const label = state === 'absent' ? 'This folder has no glossary' : 'The glossary has';
    await this.status.locator(`[aria-label*="${label}"]`).waitFor();
  }

  async closeEditors(key = KEYS.closeEditors) {
    await this.press(key);
    await this.page.locator('.editor-group-container .tab').first().waitFor({ state: 'detached' });
  }

  configure(settings: Record<string, unknown>) {
    this.write({ '.vscode/settings.json': JSON.stringify(settings) });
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

  /** Enters a text at one stroke, where the keystrokes are not what is tested. */
  insert(text: string) {
    return this.page.keyboard.insertText(text);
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

  /** A screenshot for a person to look at, taken if PICTURES is set. */
  async picture(name: string) {
    if (process.env.PICTURES) await this.screenshot(name);
  }

  /** Saves a picture in test-results/. */
  screenshot(name: string) {
    return this.page.screenshot({ path: path.join(ROOT, 'test-results', `${name.replace(/\W+/g, '-')}.png`) });
  }

  /** The picker closes if something else, such as a view that is still loading, takes the focus. */
  #quickPick(text: string, row: Locator) {
    return this.#persist(async (briefly) => {
      await this.press(KEYS.emptyPicker);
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

export const editor = new Editor();
