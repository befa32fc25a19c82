import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { startStandIn } from '../../support/remote-servers';
import { writeFiles } from '../../support/server';
import { expectAccessible } from '../support/accessibility';
import { eventually } from '../support/browser';
import { HOSTILE_LINE, NOTES } from '../support/notes';
import { useSearchView } from '../support/pages';
import { useProject } from '../support/project';
import { Uri, workbench } from '../support/vscode';

// One test adds the real grep.app to the role. Were anything then sent, it would end here.
let proxy;
beforeAll(async () => {
  proxy = await startStandIn(() => 'none', {}, { keep: true });
  return proxy.close;
});
const days = Array.from({ length: 25 }, (_, n) => [`logs/day-${n}.txt`, `A pelican, day ${n}.\n`]);
const project = useProject({
  files: { ...NOTES, ...Object.fromEntries(days) },
  env: () => ({ https_proxy: proxy.url }),
});
const view = useSearchView();
const listed = async () => (await view.listed()).join('\n');

test('finds a synonym as you type', async () => {
  await view.search('a11y');
  await view.file('audit.md').getByText('Accessibility').waitFor();
  await view.frame.getByRole('treeitem', { name: 'The walrus checked' }).locator('mark').waitFor();
  await eventually(() => view.frame.getByRole('status').textContent()).toContain('2 files for Accessibility');
  expect(await view.frame.getByRole('combobox').count()).toBe(0);
});

test('the arrow keys lead through the results, and fold them', async () => {
  const focused = () => view.focused.getAttribute('aria-label');
  const rows = () => view.frame.getByRole('treeitem').count();
  await view.search('"walrus sent"');
  await eventually(() => view.files().count()).toBe(1);
  await view.press('ArrowDown');
  await eventually(focused).toContain('billing.md');
  await view.press('ArrowLeft');
  await eventually(rows).toBe(1);
  await view.press('ArrowUp');
  await eventually(focused).toBe('Search');
  await view.press('ArrowDown', 'ArrowRight');
  await eventually(rows).toBe(2);
  await view.press('ArrowDown');
  await eventually(focused).toBe('The walrus sent an invoice., line 3');
});

test('suggests terms, and corrects a misspelt word', async () => {
  await view.search('screen re');
  await view.button('screen reader').click();
  await eventually(() => view.box.inputValue()).toMatch(/^screen reader ?$/);

  await view.search('pelicna');
  await view.button('pelican').click();
  await eventually(listed).toContain('day-');
});

test('narrows by a concept chip', async () => {
  await view.search('walrus');
  await eventually(() => view.files().count()).toBe(2);
  await view.frame.getByRole('button', { name: 'Invoice', pressed: false }).click();
  await eventually(listed).not.toContain('audit.md');
  expect(await listed()).toContain('billing.md');
  await view.press('Space');
  await eventually(() => view.files().count()).toBe(2);
});

test('a chip does not carry over to a new query', async () => {
  await view.search('walrus');
  await view.frame.getByRole('button', { name: 'Invoice', pressed: false }).click();
  await eventually(() => view.files().count()).toBe(1);
  await view.search('pelican');
  await eventually(listed).toContain('day-');
});

test('the focus passes to the next result when its file is deleted, and at last to the box', async () => {
  const focused = () => view.focused.getAttribute('aria-label');
  const remove = (name) => {
    fs.rmSync(path.join(project.root, name));
    workbench.fileEvents.fire(Uri.file(path.join(project.root, name)));
  };
  writeFiles(project.root, { 'one.txt': 'ibex ibex\n', 'two.txt': 'An ibex was here.\n' });
  await eventually(() => view.search('ibex').then(listed)).toBe('one.txt\ntwo.txt');
  await view.press('ArrowDown');
  await eventually(focused).toBe('one.txt');
  remove('one.txt');
  await eventually(focused).toBe('two.txt');
  remove('two.txt');
  await eventually(focused).toBe('Search');
});

test('in a narrow sidebar, a focused row shows its whole name beside its buttons', async () => {
  await view.page.setViewportSize({ width: 175, height: 470 });
  await view.search('"walrus sent"');
  await view.file('billing.md').focus();
  const name = await view.focused.locator('.name').boundingBox();
  const buttons = await view.focused.locator('.actions').boundingBox();
  expect(name.width).toBeGreaterThan(130);
  expect(buttons.y).toBeGreaterThanOrEqual(name.y + name.height);
  await expectAccessible(view.page, 'search narrow');
});

test('the other translations of a page are a Tab stop of its row', async () => {
  const pages = ['en', 'de', 'pt-br'].map((language) => [`i18n/${language}/gnu.md`, 'gnu\n']);
  writeFiles(project.root, Object.fromEntries(pages));
  const translations = view.frame.getByRole('toolbar', { name: 'Translations' }).getByRole('button');
  await eventually(() => view.search('gnu').then(() => translations.allTextContents())).toEqual(['de', 'pt-BR']);
  await view.file('gnu.md').focus();
  await view.button('Open to the Side').focus();
  await view.press('Tab', 'ArrowRight', 'Enter');
  await eventually(() => workbench.opened.at(-1)).toMatch(/pt-br\/gnu\.md$/);
  await expectAccessible(view.page, 'search translations');
});

test('gives more results on request', async () => {
  await view.search('pelican');
  await eventually(() => view.files().count()).toBe(20);
  await view.button('More results').click();
  await eventually(async () => new Set(await view.listed()).size).toBe(25);
  expect(await view.button('More results').count()).toBe(0);
});

test('a result explains its score', async () => {
  const result = view.file('billing.md');
  await view.search('walrus');
  await view.act(result, 'Explain Score');
  await result.getByText(/^Score [\d.]+\. \S/).waitFor();
});

test('markup in a file stays text', async () => {
  await view.search('zebra');
  await eventually(() => view.frame.locator('.snippet').allTextContents()).toEqual([HOSTILE_LINE]);
  expect(await view.frame.locator('main img, main script').count()).toBe(0);
});

test('follows the graph', async () => {
  await view.search('tusker');
  await view.frame.getByText('No results', { exact: true }).first().waitFor();
  writeFiles(project.root, { 'kg/walrus.md': '# Walrus\n\nsynonyms:: tusker\n' });
  await eventually(listed).toContain('billing.md');
  fs.rmSync(path.join(project.root, 'kg/walrus.md'));
  await eventually(listed).toBe('');
});

test('says why a query cannot be run, and gives no count', async () => {
  await view.search('walrus');
  await view.box.fill('walrus '.repeat(200));
  await view.section('Workspace').getByText('over 1,000 characters').waitFor();
  expect(await view.section('Workspace').locator('.badge').count()).toBe(0);
});

test('offers grep.app, and says that queries would leave the machine', async () => {
  await view.search('walrus');
  await view.section('grep.app').getByText('Queries will leave this machine').waitFor();
  await expectAccessible(view.page, 'search');
});
