/** What the Search view asks of the editor. Its own behaviour is tested in test/webview. */
import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { NOTES } from '../../webview/support/notes';
import { editor, eventually, useFolder } from '../support/editor';
import { longTest } from '../support/long-test';
import { searchFor, searchTab, searchView, showSearchView } from '../support/views';

useFolder({ files: { ...NOTES, 'notes/draft.md': 'See \n' } });
beforeEach(() => editor.closeEditors());

const listed = async () => (await searchView().listed()).join('\n');

test('a click opens the file at the match', async () => {
  const view = await searchFor('a11y');
  await view.file('audit.md').click();
  await eventually(() => editor.activeTab()).toBe('audit.md');
  await eventually(() => editor.cursor()).toBe('Ln 5, Col 33 (13 selected)');
});

test('Enter on a match takes the focus there', async () => {
  const view = await searchFor('"walrus sent"');
  await eventually(() => view.files().count()).toBe(1);
  await editor.press('ArrowDown', 'ArrowDown', 'Enter');
  await editor.focusedOn('billing.md');
  await eventually(() => editor.cursor()).toBe('Ln 3, Col 16 (11 selected)');
});

longTest('a result goes in as a link, and opens to the side', async () => {
  await editor.open('notes/draft.md', '1:5');
  const view = await searchFor('walrus');
  await view.act(view.file('billing.md'), 'Insert Link');
  await eventually(() => editor.text()).toMatch(/^See \[.+\]\((\.\/)?billing\.md\)/);
  await editor.focusedOn('draft.md');
  await editor.save();

  await view.act(view.file('audit.md'), 'Open to the Side');
  await eventually(() => editor.groups.count()).toBe(2);
  await eventually(() => editor.activeTab()).toBe('audit.md');
});

longTest('keeps its query and results while hidden, and follows the files', async () => {
  const view = await searchFor('walrus');
  await eventually(() => view.files().count()).toBe(2);
  await editor.run('workbench.view.explorer');
  await view.box.waitFor({ state: 'hidden' });
  await showSearchView();
  await eventually(() => view.files().count()).toBe(2);
  expect(await view.box.inputValue()).toBe('walrus');

  editor.write({ 'notes/zoo.md': 'Another walrus.\n' });
  await eventually(listed).toContain('zoo.md');
  fs.rmSync(path.join(editor.root, 'notes/zoo.md'));
  await eventually(listed).not.toContain('zoo.md');
});

longTest('Concepts folds while there is a query, without moving the box, and comes back as it was', async () => {
  const concepts = editor.page.getByRole('tree', { name: 'Concepts' });
  const invoice = concepts.getByRole('treeitem').filter({ hasText: 'Invoice' });
  const view = await searchFor('walrus');
  await editor.run('terraphim.concepts.focus');
  await invoice.locator('.monaco-tl-twistie').click();
  await concepts.getByRole('treeitem', { name: /^Mentions/ }).waitFor();
  const room = await concepts.boundingBox();

  await view.box.fill('');
  const box = await view.box.boundingBox();
  await editor.type('zebra');
  await concepts.waitFor({ state: 'hidden' });
  await editor.type('s');
  expect(await view.box.inputValue()).toBe('zebras');
  expect(await view.box.boundingBox()).toEqual(box);

  const header = editor.page.getByRole('button', { name: 'Concepts Section' });
  await header.click();
  await invoice.waitFor();
  await header.press('Enter');
  await view.box.click();

  await editor.press('ControlOrMeta+a', 'Backspace');
  await concepts.getByRole('treeitem', { name: /^Mentions/ }).waitFor();
  await eventually(() => concepts.boundingBox()).toEqual(room);
  await editor.type(' ');
  expect(await view.box.inputValue()).toBe(' ');
  // The tree is shared with the later suites.
  await invoice.locator('.monaco-tl-twistie').click();
});

longTest('opens in a tab, which opens files beside itself and is kept while hidden', async () => {
  await searchFor('"walrus sent"');
  await editor.page.getByRole('button', { name: 'Open Search in Editor' }).click();
  await eventually(() => editor.activeTab()).toBe('Search: "walrus sent"');
  const tab = searchTab();
  await tab.file('billing.md').waitFor();
  await editor.press('ArrowDown', 'ArrowLeft');
  await editor.open('notes/draft.md');
  await editor.run('workbench.action.previousEditor');
  await tab.frame.getByRole('treeitem', { expanded: false }).press('Enter');
  await editor.focusedOn('billing.md');
  expect(await editor.groups.count()).toBe(2);
});

test('searches for the selection', async () => {
  await editor.open('notes/billing.md', '3:20');
  await editor.press('Shift+End', 'Shift+ArrowLeft');
  await editor.run('terraphim.searchSelection');
  await eventually(() => searchView().box.inputValue()).toBe('invoice');
  await eventually(listed).toContain('invoice.md');
});

test('has a quick-pick form', async () => {
  await editor.run('terraphim.quickSearch');
  await editor.page.getByPlaceholder('Search files by words').fill('zebra');
  await editor.row('$(bug)').waitFor();
  await editor.press('Enter');
  await eventually(() => editor.activeTab()).toBe('hostile.txt');
});

longTest('adds grep.app to the config once for a double click, and Undo takes it out', async () => {
  const view = await searchFor('walrus');
  await view.button('Add grep.app').dblclick();
  await view.section('grep.app').getByText('Press Enter').waitFor();
  expect(editor.read('.terraphim/config.json').match(/Ripgrep|GrepApp/g)).toEqual(['Ripgrep', 'GrepApp']);
  await editor.run('terraphim.undoChange');
  await view.button('Add grep.app').waitFor();
});
