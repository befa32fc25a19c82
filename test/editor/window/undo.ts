import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, expect, test } from 'vitest';
import { CreateFile, Range } from 'vscode-languageserver-protocol';
import { bundleForEditor } from '../support/driver';
import { editor, eventually, useFolder } from '../support/editor';
import { GLOSSARY } from '../support/glossary';
import { longTest } from '../support/long-test';

useFolder({
  files: {
    ...GLOSSARY,
    'archive/a.md': '\uFEFFAn invoice.\r\n\r\nNo final line end.',
    'archive/old/b.md': 'On a11y.\r\n\nMixed line ends.\n',
    'drafts/c.md': 'An invoice.\n',
    'drafts/d.md': 'A screen reader.\n',
    'drafts/e.md': 'On a11y.\n',
    'half.md': 'cart\n',
    // VS Code's preview refuses a file that an earlier test wrote a moment ago, so these two serve one test.
    'sure.md': 'cart\n',
    'unsure.md': 'cart\n',
    'page.md': 'A chit.\n\nvoucher\n\nA screen reader.\n',
  },
  settings: { 'files.insertFinalNewline': true },
});
afterEach(async () => {
  await editor.run('notifications.clearAll');
  await editor.closeEditors();
  await editor.configure({ 'terraphim.alwaysPreview': null });
});

/** Every folder, and every byte of every file. */
const disk = () =>
  fs
    .readdirSync(editor.root, { recursive: true, withFileTypes: true })
    .map((entry) => [path.join(entry.parentPath, entry.name), entry.isFile()])
    .map(([name, isFile]) => [name, isFile && fs.readFileSync(name, 'latin1')]);
const click = (message, name) => editor.notification(message).getByRole('button', { name }).click();

async function linkFolder(name) {
  await editor.run('workbench.files.action.focusFilesExplorer');
  await editor.page.getByRole('treeitem', { name }).click({ button: 'right' });
  await editor.menu('Link Terms');
  await editor.accept();
}

test('after Link Terms on a folder, the undo key restores every byte, and not an earlier Explorer action', async () => {
  await editor.focusSettledExplorer();
  await editor.start('explorer.newFolder');
  await editor.page.locator('.explorer-item input:focus').fill('mine');
  await editor.press('Enter');
  await eventually(() => editor.exists('mine')).toBe(true);
  const before = disk();
  await linkFolder('archive');
  await editor.notification('Made 2 links in 2 files').waitFor();
  expect(editor.read('archive/a.md')).toContain('An [invoice](../kg/invoice.md).');
  expect(editor.read('archive/old/b.md')).toContain('On [a11y](../../kg/accessibility.md).');
  await editor.picture('undo-message');
  await editor.press('ControlOrMeta+z');
  await eventually(disk).toEqual(before);
});

longTest('Undo keeps the work from before the change and after it, and names what stays', async () => {
  await editor.open('drafts/c.md', '2:1');
  await editor.insert('Before.');
  await linkFolder('drafts');
  await editor.notification(/Made 3 links.*Not saved.*c\.md/).waitFor();
  editor.write({ 'drafts/e.md': 'On [access](../kg/accessibility.md).\n' });
  await editor.open('drafts/d.md', '2:1');
  await editor.insert('After.');
  await click('Made 3 links', 'Undo');
  await editor.notification(/Some changes could not be undone.*in drafts.e\.md\./).waitFor();
  await editor.expectText('A screen reader.\nAfter.');
  await editor.open('drafts/c.md');
  await editor.expectText('An invoice.\nBefore.');
  expect(['c', 'd', 'e'].map((name) => editor.read(`drafts/${name}.md`))).toEqual([
    'An invoice.\n',
    'A screen reader.\n',
    'On [access](../kg/accessibility.md).\n',
  ]);
});

test('Never Match shows its change, and Undo removes the config with its folder', async () => {
  const before = disk();
  await editor.open('page.md', '1:4');
  await editor.quickFix(/Never match/);
  await click('no longer matched', 'Show Changes');
  await editor.page.locator('.multiDiffEntry').getByText('ignoreTerms').waitFor();
  await click('no longer matched', 'Undo');
  await eventually(disk).toEqual(before);
  await editor.open('page.md');
  await eventually(() => editor.warnings()).toBe(1);
});

longTest('a change can be shown first, and a concept that was undone can be made again', async () => {
  await editor.configure({ 'terraphim.alwaysPreview': true });
  const before = disk();
  const create = async (answer) => {
    await editor.open('page.md', '3:2');
    await editor.start('terraphim.createConcept');
    await eventually(() => editor.page.locator('.quick-input-box input:focus').inputValue()).toBe('voucher');
    await editor.press('Enter');
    await editor.page.locator('.multiDiffEntry').getByText('# voucher').waitFor();
    expect(editor.exists('kg/voucher.md')).toBe(false);
    await editor.picture('undo-preview');
    await click('as shown?', answer);
    await editor.page.locator('.tab', { hasText: 'Preview' }).waitFor({ state: 'detached' });
  };
  await create('Cancel');
  for (let round = 0; round < 2; round++) {
    await create('Apply');
    await editor.focusedOn('voucher.md');
    await editor.status.getByText('4 concepts').waitFor();
    expect(editor.read('kg/voucher.md').trim()).toBe('# voucher');
    await click(/Created.*voucher/, 'Undo');
    await editor.status.getByText('3 concepts').waitFor();
  }
  await eventually(disk).toEqual(before);
});

test('the undo key takes back a rename from a page that it did not change', async () => {
  const before = disk();
  await editor.open('page.md', '5:6');
  await editor.press('F2');
  await editor.page.locator('.rename-box input:focus').fill('Speaker');
  await editor.press('Enter');
  await eventually(() => editor.exists('kg/speaker.md') && editor.read('kg/speaker.md')).toMatch(/^# Speaker/);
  await editor.focusedOn('page.md');
  await editor.press('ControlOrMeta+z');
  await eventually(disk).toEqual(before);
});

const uriOf = (name) => pathToFileURL(path.join(editor.root, name)).href;
const replacing = (name, annotationId = undefined) => ({
  textDocument: { uri: uriOf(name), version: null },
  edits: [{ range: Range.create(0, 0, 0, 4), newText: 'basket', annotationId }],
});

async function apply(edit) {
  const bundle = path.join(editor.session.home, 'apply-edit.js');
  if (!fs.existsSync(bundle)) await bundleForEditor(path.join(import.meta.dirname, '../support/apply-edit.ts'), bundle);
  fs.writeFileSync(path.join(editor.session.home, 'edit.json'), JSON.stringify(edit));
  return editor.session.driver.runModule(bundle);
}

test('an edit that fails half way is taken back, and is no success', async () => {
  const before = disk();
  const documentChanges = [replacing('half.md'), CreateFile.create(uriOf('new/deep/file.md')), replacing('gone.md')];
  await expect(apply({ documentChanges })).rejects.toThrow('Nothing was changed');
  expect(await editor.texts('.notification-toast')).not.toContainEqual(expect.stringContaining('Replaced'));
  expect(await editor.evaluate(({ workspace }) => workspace.textDocuments.some(({ isDirty }) => isDirty))).toBe(false);
  expect(disk()).toEqual(before);
});

test('an edit that needs confirmation starts unticked, and only what was kept is counted', async () => {
  const applied = apply({
    documentChanges: [replacing('sure.md', 'sure'), replacing('unsure.md', 'unsure')],
    changeAnnotations: { sure: { label: 'Sure' }, unsure: { label: 'Unsure', needsConfirmation: true } },
  });
  await editor.page.locator('.bulk-edit-panel').getByRole('checkbox', { checked: false }).first().waitFor();
  await editor.page.locator('.bulk-edit-panel').getByRole('button', { name: 'Apply' }).click();
  expect(await applied).toBe(true);
  expect([editor.read('sure.md'), editor.read('unsure.md')]).toEqual(['basket\n', 'cart\n']);
  await click('Replaced 1 in 1', 'Undo');
  await eventually(() => editor.read('sure.md')).toBe('cart\n');
});

test('what is typed while a change loads its other files is not garbled', async () => {
  await editor.evaluate(({ workspace, EventEmitter }) => {
    const slow = (globalThis.slow = {});
    slow.isAsked = new Promise((resolve) => (slow.ask = resolve));
    const isReleased = new Promise((resolve) => (slow.release = resolve));
    slow.provider = workspace.registerFileSystemProvider('slow', {
      onDidChangeFile: new EventEmitter().event,
      watch: () => ({ dispose() {} }),
      stat: ({ path }) => ({ type: path === '/' ? 2 : 1, ctime: 0, mtime: 0, size: 4 }),
      ...{ readDirectory: () => [], createDirectory() {}, delete() {}, rename() {}, writeFile() {} },
      readFile: () => (slow.ask(), isReleased.then(() => Buffer.from('cart'))),
    });
  });
  editor.write({ 'typed.md': 'cart\n' });
  await editor.open('typed.md');
  const slowFile = { ...replacing(''), textDocument: { uri: 'slow:/far.md', version: null } };
  const applied = apply({ documentChanges: [replacing('typed.md'), slowFile] });
  await editor.evaluate(() => globalThis.slow.isAsked);
  await editor.press('Home');
  await editor.type('Our own ');
  await editor.evaluate(() => globalThis.slow.release());
  await applied;
  expect(await editor.text()).toBe('Our own basket\n');
});

test('unsaved work in one file is left unsaved, and the other files are saved', async () => {
  editor.write({ 'one.md': 'cart\n', 'two.md': 'cart\n', 'three.md': 'cart\n' });
  await editor.open('one.md', '2:1');
  await editor.insert('Unsaved.');
  await editor.open('page.md');
  await apply({ documentChanges: ['one.md', 'two.md', 'three.md'].map((name) => replacing(name)) });
  expect(['one', 'two', 'three'].map((name) => editor.read(`${name}.md`))).toEqual(['cart\n', 'basket\n', 'basket\n']);
  await editor.open('one.md');
  await editor.expectText('basket\nUnsaved.');
});
