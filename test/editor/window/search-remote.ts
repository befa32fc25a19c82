/** What remote results and roles ask of the editor. Their rows are tested in test/webview. */
import { expect, test } from 'vitest';
import { useRemoteSources } from '../../webview/support/remote-project';
import { editor, eventually, useFolder } from '../support/editor';
import { longTest } from '../support/long-test';
import { searchFor, searchView, showSearchView } from '../support/views';

const sources = useRemoteSources();
useFolder({ files: sources.files });

async function send(query: string) {
  const view = await showSearchView();
  await view.send(query);
  return view;
}

test('grep.app gets nothing from a search for the selection, or from a view that is shown again or reloaded', async () => {
  const view = searchView();
  await editor.open('notes/memory.md', '1:6');
  await editor.run('terraphim.searchSelection');
  await eventually(() => view.box.inputValue()).toBe('about');
  await editor.run('workbench.view.explorer');
  await searchFor('walrus');
  await view.box.evaluate((box) => box.classList.add('before-reload'));
  await editor.run('workbench.action.webview.reloadWebviewAction');
  await view.frame.locator('#query:not(.before-reload)').waitFor();
  await view.section('grep.app').getByText('Press Enter').waitFor();

  // Requests keep their order, so one sent by any step above would come before this one.
  await send('heron');
  await view.section('grep.app').getByText('No results').waitFor();
  expect([...new Set(sources.sentToGrepApp())]).toEqual(['heron']);
});

test('a hit opens as a read-only excerpt with its source', async () => {
  const view = await send('walrus');
  await view.file('walrus.ts', 'grep.app').dblclick();
  await eventually(() => editor.activeTab()).toBe('walrus.ts (excerpt)');
  await eventually(() => editor.text()).toMatch(/Repository: acme\/ui\n.*\nLicence: +MIT\n/);
  expect(await editor.text()).toContain('https://github.com/acme/ui/blob/main/src/walrus.ts#L42');
  await editor.active.click();
  await editor.type('x');
  await editor.page.locator('.monaco-editor-overlaymessage', { hasText: 'read-only' }).waitFor();
  expect(await editor.text()).toContain('42  export const walrus = 1;');
});

longTest('a link in an excerpt opens only if it is https', async () => {
  const text = `tapir file://${editor.root}/notes/memory.md`;
  sources.answerWithHit({ path: 'c.md', url: 'https://github.com/a/b', text });
  const view = await send('tapir');
  await view.files('grep.app').click();
  await editor.active.locator('.detected-link', { hasText: 'file:' }).hover();
  await editor.page.locator('.monaco-hover', { hasText: 'Only https links open' }).waitFor();
});

test('a term in a snippet opens its concept', async () => {
  const view = await searchFor('walrus');
  await view.frame.getByRole('link', { name: 'accessibility' }).click();
  await eventually(() => editor.activeTab()).toBe('accessibility.md');
});

test('a role that is chosen in the view shows in the status item', async () => {
  const view = await showSearchView();
  await view.frame.getByRole('combobox', { name: 'Role' }).selectOption('Rust');
  await eventually(() => editor.statusText()).toContain('Rust');
});
