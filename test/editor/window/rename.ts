import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { editor, eventually, useFolder } from '../support/editor';
import { longTest } from '../support/long-test';

const FILES = {
  'kg/invoice.md': '# Invoice\n\nSee [the guide](../guide.md).\n',
  'kg/tax.md': '# Tax\r\n\r\nOn [it](invoice.md).\r\n',
  'guide.md': '\uFEFF## Invoice handling\n\nAn [invoice](kg/invoice.md), as [above](#invoice-handling).\n',
  'pay.ts': '// See kg/invoice.md.\n',
  'glossary.md': '| Term | Meaning |\n|---|---|\n| Quote | An offer. |\n| Sale | A deal. |\n',
  'shop.md': '[sale](glossary.md)\n',
};
useFolder({ files: FILES });
beforeEach(() => editor.closeEditors());

/** All that is on disk, but for the editor's settings and the tests' markers. */
const saved = () =>
  Object.fromEntries(
    fs
      .readdirSync(editor.root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.parentPath.endsWith('.vscode') && !entry.name.endsWith('.drawn'))
      .map((entry) => path.relative(editor.root, path.join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
      .map((name) => [name, editor.read(name)]),
  );
const unsaved = () => editor.evaluate((vscode) => vscode.workspace.textDocuments.filter((one) => one.isDirty).length);

async function pressF2(name, position, newName) {
  await editor.open(name, position);
  await editor.press('F2');
  await editor.page.locator('.rename-box input:focus').fill(newName);
  await editor.press('Enter');
}

async function renameInExplorer(name, newName) {
  await editor.focusSettledExplorer();
  await editor.evaluate(
    (vscode, file) => vscode.commands.executeCommand('revealInExplorer', vscode.Uri.file(file)),
    path.join(editor.root, name),
  );
  await editor.page
    .locator('.explorer-folders-view .monaco-list:focus .focused', { hasText: path.basename(name) })
    .waitFor();
  await editor.press('F2');
  await editor.page.locator('.explorer-item input:focus').fill(newName);
  await editor.press('Enter');
  await answer(/refactoring changes/, 'OK');
}

async function undoInExplorer() {
  await editor.run('workbench.files.action.focusFilesExplorer');
  await editor.press('ControlOrMeta+z');
}

async function answer(question, button) {
  await editor.page.locator('.monaco-dialog-box', { hasText: question }).getByRole('button', { name: button }).click();
}

async function expectAllUndone() {
  await eventually(saved).toEqual(FILES);
  await eventually(unsaved).toBe(0);
  await editor.status.getByText('4 concepts').waitFor();
}

test('one undo takes F2 back, byte for byte and on disk', async () => {
  await pressF2('guide.md', '3:7', 'Bill');
  await eventually(saved).toMatchObject({
    'kg/bill.md': expect.stringMatching(/^# Bill/),
    'pay.ts': '// See kg/bill.md.\n',
  });
  await editor.page.locator('.tab', { hasText: 'guide.md' }).click();
  await editor.press('ControlOrMeta+z');
  await expectAllUndone();
});

longTest('the glossary stays on when its folder is renamed, and one undo takes that back', async () => {
  await renameInExplorer('kg', 'terms');
  await eventually(saved).toMatchObject({
    '.terraphim/config.json': expect.stringContaining('"path": "terms"'),
    'pay.ts': '// See terms/invoice.md.\n',
  });
  await editor.status.getByText('4 concepts').waitFor();
  await undoInExplorer();
  await expectAllUndone();
});

longTest('one undo takes back the heading of a closed file that nothing links to', async () => {
  await renameInExplorer('kg/tax.md', 'duty.md');
  await eventually(saved).toMatchObject({ 'kg/duty.md': FILES['kg/tax.md'].replace('Tax', 'Duty') });
  await undoInExplorer();
  await expectAllUndone();
});

test('F2 on a heading of a guide renames the heading', async () => {
  await pressF2('guide.md', '1:6', 'Paying');
  await eventually(() => editor.text()).toMatch(/## Paying\n[^]*invoice\.md.*#paying/);
});

test('a link into a table opens at its row', async () => {
  await editor.open('shop.md');
  await editor.active
    .locator('.detected-link', { hasText: 'sale' })
    .first()
    .click({ modifiers: ['ControlOrMeta'] });
  await editor.focusedOn('glossary.md');
  await eventually(() => editor.cursor()).toMatch(/^Ln 4,/);
});

longTest('a link is not mended twice when VS Code updates Markdown links too', async () => {
  await editor.configure({ 'markdown.updateLinksOnFileMove.enabled': 'always' });
  await editor.open('kg/invoice.md');
  await editor.evaluate((vscode, root) => {
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(vscode.Uri.file(`${root}/kg/invoice.md`), vscode.Uri.file(`${root}/kg/money/invoice.md`));
    void vscode.workspace.applyEdit(edit);
  }, editor.root);
  await answer(/refactoring changes/, 'OK');
  await eventually(() => editor.read('pay.ts')).toBe('// See kg/money/invoice.md.\n');
  await eventually(async () => (await editor.run('saveAll'), saved())).toMatchObject({
    'kg/money/invoice.md': expect.stringContaining('(../../guide.md)'),
    'kg/tax.md': expect.stringContaining('(money/invoice.md)'),
  });
  expect(await editor.text()).toContain('(../../guide.md)');
});
