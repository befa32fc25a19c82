import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { editor, eventually, useFolder } from '../support/editor';
import { activeTab, cursor, editorGroups, expectAccessible, searchView } from '../support/panels';

const HOSTILE = 'zebra <img src=x onerror="document.title=1"> <script>alert(1)</script> $(bug)';

useFolder({
  files: {
    'kg/accessibility.md': '# Accessibility\n\nPages for everyone.\n\nsynonyms:: a11y, screen reader\n',
    'kg/invoice.md': '# Invoice\n\nA request for payment.\n',
    'notes/audit.md': '# Audit\n\nNothing yet.\n\nThe walrus checked accessibility.\n',
    'notes/billing.md': '# Billing\n\nThe walrus sent an invoice.\n',
    'notes/draft.md': 'See \n',
    'notes/hostile.txt': `${HOSTILE}\n`,
    ...Object.fromEntries(Array.from({ length: 25 }, (_, n) => [`logs/day-${n}.txt`, `A pelican, day ${n}.\n`])),
  },
});
const view = searchView(editor);
const result = (name: string) => view.files().filter({ hasText: name });
const listed = async () => (await view.listed()).join('\n');

describe('the Search view', () => {
  beforeEach(() => editor.closeEditors());

  test('finds a synonym as you type, and a click opens the file at the match', async () => {
    await view.search('a11y');
    await result('audit.md').getByText('Accessibility').waitFor();
    await view.frame().getByRole('treeitem', { name: 'The walrus checked' }).locator('mark').waitFor();
    await eventually(() => view.frame().getByRole('status').textContent()).toContain('2 files for Accessibility');
    expect(await view.frame().getByRole('combobox').count()).toBe(0);

    await result('audit.md').click();
    await eventually(() => activeTab(editor)).toBe('audit.md');
    await eventually(() => cursor(editor)).toBe('Ln 5, Col 33 (13 selected)');
  });

  test('works by keyboard alone', async () => {
    const focused = () => view.focused().getAttribute('aria-label');
    await view.search('"walrus sent"');
    await eventually(() => view.files().count()).toBe(1);
    await editor.press('ArrowDown');
    await eventually(focused).toContain('billing.md');
    await editor.press('ArrowLeft');
    await eventually(() => view.frame().getByRole('treeitem').count()).toBe(1);
    await editor.press('ArrowUp');
    await eventually(focused).toBe('Search');
    await editor.press('ArrowDown', 'ArrowRight');
    await eventually(() => view.frame().getByRole('treeitem').count()).toBe(2);
    await editor.press('ArrowDown');
    await eventually(focused).toBe('The walrus sent an invoice., line 3');
    await editor.press('Enter');
    await editor.page.locator('.monaco-editor.focused[data-uri$="billing.md"]').waitFor();
    await eventually(() => cursor(editor)).toBe('Ln 3, Col 16 (11 selected)');
  });

  test('suggests terms, and corrects a misspelt word', async () => {
    await view.search('screen re');
    await view.frame().getByRole('button', { name: 'screen reader' }).click();
    await eventually(() => view.box().inputValue()).toMatch(/^screen reader ?$/);

    await view.search('pelicna');
    await view.frame().getByRole('button', { name: 'pelican' }).click();
    await eventually(listed).toContain('day-');
  });

  test('narrows by a concept chip', async () => {
    await view.search('walrus');
    await eventually(() => view.files().count()).toBe(2);
    await view.frame().getByRole('button', { name: 'Invoice', pressed: false }).click();
    await eventually(listed).not.toContain('audit.md');
    expect(await listed()).toContain('billing.md');
    await editor.press('Space');
    await eventually(() => view.files().count()).toBe(2);
  });

  test('gives more results on request', async () => {
    await view.search('pelican');
    await eventually(() => view.files().count()).toBe(20);
    await view.frame().getByRole('button', { name: 'More results' }).click();
    await eventually(async () => new Set(await view.listed()).size).toBe(25);
    expect(await view.frame().getByRole('button', { name: 'More results' }).count()).toBe(0);
  });

  test('a result explains its score, goes in as a link, and opens to the side', async () => {
    await editor.open('notes/draft.md', '1:5');
    await view.search('walrus');
    await view.act(result('billing.md'), 'Explain Score');
    await result('billing.md')
      .getByText(/^Score [\d.]+\. \S/)
      .waitFor();

    await view.act(result('billing.md'), 'Insert Link');
    await eventually(() => editor.text()).toMatch(/^See \[.+\]\((\.\/)?billing\.md\)/);
    await editor.save();

    await view.act(result('audit.md'), 'Open to the Side');
    await eventually(() => editorGroups(editor).count()).toBe(2);
    await eventually(() => activeTab(editor)).toBe('audit.md');
  });

  test('markup in a file stays text', async () => {
    await view.search('zebra');
    await eventually(() => view.frame().locator('.snippet').allTextContents()).toEqual([HOSTILE]);
    expect(await view.frame().locator('main img, main script').count()).toBe(0);
  });

  test('keeps its query and results while hidden, and follows the files', async () => {
    await view.search('walrus');
    await eventually(() => view.files().count()).toBe(2);
    await editor.command('View: Show Explorer');
    await view.box().waitFor({ state: 'hidden' });
    await editor.command('Terraphim: Search');
    await eventually(() => view.files().count()).toBe(2);
    expect(await view.box().inputValue()).toBe('walrus');

    editor.write({ 'notes/zoo.md': 'Another walrus.\n' });
    await eventually(listed).toContain('zoo.md');
    fs.rmSync(path.join(editor.root, 'notes/zoo.md'));
    await eventually(listed).not.toContain('zoo.md');
  });

  test('follows the graph', async () => {
    await view.search('tusker');
    await view.frame().getByText('No results', { exact: true }).first().waitFor();
    editor.write({ 'kg/walrus.md': '# Walrus\n\nsynonyms:: tusker\n' });
    await eventually(listed).toContain('billing.md');
    fs.rmSync(path.join(editor.root, 'kg/walrus.md'));
    await eventually(listed).toBe('');
  });

  test('searches for the selection', async () => {
    await editor.open('notes/billing.md', '3:20');
    await editor.press('Shift+End', 'Shift+ArrowLeft');
    await editor.command('Terraphim: Search for Selection');
    await eventually(() => view.box().inputValue()).toBe('invoice');
    await eventually(listed).toContain('invoice.md');
  });

  test('has a quick-pick form', async () => {
    await editor.command('Terraphim: Quick Search…');
    await editor.page.getByPlaceholder('Search files by words').fill('zebra');
    await editor.row('$(bug)').waitFor();
    await editor.press('Enter');
    await eventually(() => activeTab(editor)).toBe('hostile.txt');
  });

  test('says why a query cannot be run, and gives no count', async () => {
    await view.search('walrus');
    await view.box().fill('walrus '.repeat(200));
    await view.section('Workspace').getByText('over 1,000 characters').waitFor();
    expect(await view.section('Workspace').locator('.badge').count()).toBe(0);
  });

  test('offers grep.app, and says that queries would leave the machine', async () => {
    await view.search('walrus');
    await view.section('grep.app').getByText('Queries will leave this machine').waitFor();
    await expectAccessible(editor, view.frame(), 'search');
    // From here on the role names the real service: no test below may press Enter in the box.
    await view.frame().getByRole('button', { name: 'Add grep.app' }).click();
    await view.section('grep.app').getByText('Press Enter').waitFor();
    expect(editor.read('.terraphim/config.json')).toContain('GrepApp');
  });
});
