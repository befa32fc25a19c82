import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { expectQuiet } from '../support/drafts';
import { editor, eventually } from '../support/editor';
import { searchView } from '../support/panels';

const view = searchView(editor);

// A window of its own, in which the extension has never seen a glossary.
beforeAll(async () => {
  const folders = [{ path: '.' }, { path: '../two' }];
  const files = { 'a.txt': 'heron\n', '../two/b.txt': 'heron\n', 'both.code-workspace': JSON.stringify({ folders }) };
  await editor.fillFolder({ files }, { workspace: path.join(editor.root, 'both.code-workspace') });
});

test('typing Markdown pops nothing up', async () => {
  await expectQuiet();
  expect(await editor.page.locator('.notification-toast, .squiggly-warning, .squiggly-hint').count()).toBe(0);
});

test('search works, in the chosen one of several folders', async () => {
  await view.search('heron');
  await eventually(view.listed).toEqual(['a.txt']);
  await view.frame().getByRole('combobox', { name: 'Folder' }).selectOption({ label: 'two' });
  await eventually(view.listed).toEqual(['b.txt']);
});

test('the Search view offers to create one', async () => {
  await view.search('heron');
  await view.frame().getByRole('button', { name: 'Clear' }).click();
  await view.frame().getByRole('button', { name: 'Create a glossary' }).click();
  await editor.pick('project');
  await editor.row('Rust').waitFor();
  await editor.press('Escape');
});
