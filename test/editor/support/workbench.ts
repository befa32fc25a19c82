import type { Page } from 'playwright-core';
import { eventually, picture } from '../../webview/support/browser';

const STATUS_ITEM = '.statusbar-item[id$="terraphim.status"]';
const ACTIVE_EDITOR = '.editor-group-container.active .editor-instance > .monaco-editor';

/** The editor's window, as a user sees it and works it with keys and pointer. */
export class Workbench {
  page: Page;

  get status() {
    return this.page.locator(STATUS_ITEM);
  }

  /** The text editor that is in front. */
  get active() {
    return this.page.locator(ACTIVE_EDITOR);
  }

  get groups() {
    return this.page.locator('.editor-group-container');
  }

  async warnings() {
    return (await this.texts(`${ACTIVE_EDITOR} .squiggly-warning`)).length;
  }

  async statusText() {
    return (await this.texts(STATUS_ITEM)).join();
  }

  activeTab() {
    return this.page.locator('.editor-group-container.active .tab.active').innerText();
  }

  cursor() {
    return this.page.locator('[id="status.editor.selection"]').innerText();
  }

  /** The lines in view in the active editor, saved or not. Read in one step, since the editor replaces its lines. */
  text() {
    return this.page.evaluate(
      (active) =>
        [...document.querySelectorAll(`${active} .view-line`)]
          .sort((a, b) => a.offsetTop - b.offsetTop)
          .map((line) => line.textContent.replaceAll('\u00a0', ' '))
          .join('\n'),
      ACTIVE_EDITOR,
    );
  }

  /** The text of each element that matches. It takes a fraction of a locator's time, which tells when polling. */
  texts(selector: string) {
    return this.page.evaluate(
      (all) => [...document.querySelectorAll(all)].map((one) => one.innerText.trim()),
      selector,
    );
  }

  expectText(text: string) {
    return eventually(() => this.text()).toBe(text);
  }

  notification(text: string | RegExp) {
    return this.page.locator('.notification-toast', { hasText: text });
  }

  /** The document inside a webview. `source` is a part of its frame's URL, such as `purpose=webviewView`. */
  webview(source: string) {
    return this.page.frameLocator(`iframe.webview.ready[src*="${source}"]`).frameLocator('#active-frame');
  }

  focusedOn(name: string) {
    return this.page.locator(`.monaco-editor.focused[data-uri$="${encodeURI(name)}"]`).waitFor();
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

  async save() {
    await this.press('ControlOrMeta+s');
    await this.page.locator('.editor-group-container.active .tab.active:not(.dirty)').waitFor();
  }

  picture(name: string) {
    return picture(this.page, name);
  }
}
