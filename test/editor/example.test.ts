import { expect, test } from 'vitest';
import { eventually, useEditor } from './support/editor';

const editor = useEditor({
  copy: 'examples',
  settings: { 'workbench.colorTheme': 'Dark Modern' },
  viewport: { width: 1180, height: 700 },
  deviceScaleFactor: 1.5,
});

// scripts/screenshot.mjs takes the README's picture from this test.
test('the example project shows search results, a warning and a completion at once', async () => {
  await editor.open('notes/ideas.md');
  await editor.active.locator('.squiggly-warning').waitFor();

  await editor.command('View: Focus Problems (Errors, Warnings, Infos)');
  await editor.page
    .locator('.markers-panel')
    .getByText(/basket/)
    .waitFor();

  await editor.command('Terraphim: Search');
  const search = editor.webview();
  await search.getByRole('searchbox').click();
  await editor.type('a11y');
  await search
    .getByRole('treeitem', { name: /launch.review/i })
    .first()
    .waitFor();

  await search.getByRole('button', { name: /^grep.app/ }).click();

  await editor.active.click();
  await editor.press('ControlOrMeta+End');
  await editor.type('- Try the checkout with a screen re');
  const list = editor.page.locator('.suggest-widget.visible');
  await eventually(() => list.locator('.label-name').allInnerTexts()).toEqual(['screen reader']);
  expect(await editor.page.locator('.notification-toast').count()).toBe(0);
  await editor.active.locator('.squiggly-hint').nth(1).waitFor();
  await editor.screenshot('example');

  await editor.press('Control+Space');
  await editor.page.locator('.suggest-details', { hasText: 'Whether everyone can use a page' }).waitFor();
});
