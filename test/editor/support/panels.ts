import axe from 'axe-core';
import type { FrameLocator } from 'playwright-core';
import { expect } from 'vitest';
import { eventually } from './editor';

/** The Search view, as a user sees it. */
export function searchView(editor) {
  const frame = (): FrameLocator => editor.webview('purpose=webviewView');
  const section = (name: string) => frame().getByRole('region', { name, exact: true });
  const files = (name = 'Workspace') => section(name).getByRole('treeitem', { level: 1 });
  const box = () => frame().getByRole('searchbox');
  return {
    frame,
    section,
    files,
    box,
    /** Each result's title and place. */
    listed: (name = 'Workspace') =>
      files(name)
        .locator('.name')
        .evaluateAll((names) => names.map((name) => name.textContent.trim())),
    focused: () => frame().locator(':focus'),
    /** Types over whatever the box holds, without Enter. */
    async search(query: string) {
      if (await editor.page.locator('.sidebar .pane-header.expanded[aria-label="Search Section"]').isVisible()) {
        await box().click();
      } else await editor.command('Terraphim: Search');
      await box().and(this.focused()).waitFor();
      await box().fill('');
      await editor.insert(query.slice(0, -2));
      await editor.type(query.slice(-2));
      await this.settled();
    },
    async settled() {
      await section('Workspace').and(frame().locator('[aria-busy=false]')).waitFor();
    },
    /** Presses one of the buttons that a result shows under the pointer. */
    async act(row, name: string) {
      await row.hover();
      await row.getByRole('button', { name }).click();
    },
  };
}

export const activeTab = (editor) => editor.page.locator('.editor-group-container.active .tab.active').innerText();
export const cursor = (editor) => editor.page.locator('[id="status.editor.selection"]').innerText();
export const editorGroups = (editor) => editor.page.locator('.editor-group-container');

const THEMES = {
  'Light Modern': 'vscode-light',
  'Dark Modern': 'vscode-dark',
  'Default High Contrast': 'vscode-high-contrast',
};

/** Runs every rule of axe in three themes. They are changed by a setting, which leaves the focus where it is. */
export async function expectAccessible(editor, frame: FrameLocator, name: string) {
  const body = frame.locator('body');
  await body.evaluate((_, source) => void window.eval(source), axe.source);
  for (const [theme, kind] of Object.entries(THEMES)) {
    editor.configure({ 'workbench.colorTheme': theme });
    await eventually(() => body.getAttribute('data-vscode-theme-id')).toContain(theme);
    await eventually(() => body.getAttribute('data-vscode-theme-kind')).toBe(kind);
    await editor.picture(`${name} ${theme}`);
    const { violations, passes } = await body.evaluate(() => window.axe.run({ iframes: false }));
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, theme).toEqual([]);
    expect(passes.length).toBeGreaterThan(10);
  }
}
