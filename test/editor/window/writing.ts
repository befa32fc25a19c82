import { expect, test } from 'vitest';
import manifest from '../../../package.json';
import { editor, eventually, useFolder } from '../support/editor';
import { GLOSSARY } from '../support/glossary';
import { longTest } from '../support/long-test';

useFolder({
  files: { ...GLOSSARY, 'kg/release.md': '# Release\n\nchecklist:: rollback, monitoring\n' },
});
const warnings = () => editor.warnings();

async function openNew(name, text, position = undefined) {
  editor.write({ [name]: text });
  await editor.open(name, position);
}

test('the status item gives the size of the glossary, and hides the only role', async () => {
  await eventually(() => editor.statusText()).toBe('3 concepts');
});

longTest('the command palette lists the commands, and runs one', async () => {
  await openNew('palette.md', 'No terms.\n');
  const hidden = ['terraphim.showInGraph', 'terraphim.linkTermsIn', 'terraphim.selectRole'];
  const offered = manifest.contributes.commands.filter(({ command }) => !hidden.includes(command));
  await editor.press('F1');
  const box = editor.page.locator('.quick-input-box input');
  const listed = () => editor.texts('.quick-input-list .label-name');
  await box.fill('>Terraphim: ');
  for (const title of [...offered.map(({ title }) => title), 'Focus on Concepts View']) {
    // The list draws only the rows that are in view.
    if (!(await listed()).includes(`Terraphim: ${title}`)) await box.fill(`>Terraphim: ${title}`);
    await eventually(listed).toContain(`Terraphim: ${title}`);
  }
  await editor.pick('Focus on Concepts View');
  await editor.page.locator('.pane-body .monaco-list[aria-label="Concepts"]:focus').waitFor();
  await editor.run('workbench.action.closeSidebar');
});

test('a quick fix links a term, and keeps the author’s words', async () => {
  await openNew('docs/pay.md', 'We send two bills a month.\n', '1:15');
  await editor.active.locator('.squiggly-hint').waitFor();
  await editor.quickFix(/Link.*Invoice/);
  await editor.expectText('We send two [bills](../kg/invoice.md) a month.\n');
});

test('a checklist warning goes once its section is written', async () => {
  await openNew('launch.md', '---\nchecklist: release\n---\n\n## Monitoring\n\nWe watch the error rate.\n');
  await eventually(warnings).toBe(1);
  await editor.press('ControlOrMeta+End');
  await editor.insert('\n## Rollback\n\nWe put the old build back, which takes a minute.');
  await eventually(warnings).toBe(0);
});

test('the fix that adds a section takes the cursor there', async () => {
  await openNew('rollout.md', '---\nchecklist: release\n---\n\n## Monitoring\n\nWe watch the error rate.\n', '2:3');
  await eventually(warnings).toBe(1);
  await editor.quickFix(/Add a section for Rollback/);
  await editor.page
    .locator('.statusbar')
    .getByText(/^Ln 1\d,/)
    .waitFor();
  await editor.insert('We put the old build back, which takes a minute.');
  await eventually(warnings).toBe(0);
});

test('an edit to the glossary shows in an open document', async () => {
  await openNew('post.md', 'Send the packet.\n');
  editor.write({ 'kg/parcel.md': '# Parcel\n\navoid:: packet\n' });
  await eventually(warnings).toBe(1);
});

test('Check Against Checklist gives the score and the covering sentence', async () => {
  await openNew('plan.md', 'A plan.\n\nMonitoring is done by the night shift.\n');
  await editor.start('terraphim.checkAgainstChecklist');
  await editor.pick('rollback, monitoring');
  await editor.page.getByText('release: 1 of 2 covered').waitFor();
  expect(await editor.row('rollback').innerText()).toContain('not covered');
  await editor.picture('checklist');
  await editor.pick('done by the night shift');
  await editor.page.locator('.statusbar').getByText('Ln 3').waitFor();
});

test('Link Terms makes the links that stay ticked', async () => {
  await openNew('both.md', 'A screen reader speaks the invoice.\n');
  await editor.start('terraphim.linkTerms');
  await editor.page.locator('.quick-input-count', { hasText: '2 Selected' }).waitFor();
  await editor.picture('link-terms');
  await editor.row('[invoice](kg/invoice.md)').getByRole('checkbox').click();
  await editor.accept();
  await editor.expectText('A [screen reader](kg/screen-reader.md) speaks the invoice.\n');
  await editor.press('ControlOrMeta+z');
  await editor.expectText('A screen reader speaks the invoice.\n');
});

test('Link Terms keeps to the selection', async () => {
  await openNew('part.md', 'A screen reader.\n\nAn invoice.\n', '3:1');
  await editor.press('Shift+End');
  await editor.start('terraphim.linkTerms');
  await editor.page.locator('.quick-input-count', { hasText: '1 Selected' }).waitFor();
  await editor.accept();
  await editor.expectText('A screen reader.\n\nAn [invoice](kg/invoice.md).\n');
});

test('Link Terms refuses a plan that the text has outrun', async () => {
  await openNew('stale.md', 'An invoice.\n');
  await editor.start('terraphim.linkTerms');
  await editor.row('Invoice').waitFor();
  editor.write({ 'stale.md': 'Here is an invoice.\n' });
  await editor.expectText('Here is an invoice.\n');
  await editor.accept();
  await editor.notification('nothing was linked').waitFor();
  expect(await editor.text()).toBe('Here is an invoice.\n');
  await editor.run('notifications.clearAll');
});

test('Link Terms says that plain text has no links', async () => {
  await openNew('notes.txt', 'An invoice.\n');
  await editor.run('terraphim.linkTerms');
  await editor.notification('Plain text and code have no links').waitFor();
  await editor.run('notifications.clearAll');
});

test('a kg: link in the Markdown preview opens its concept', async () => {
  await openNew('docs/preview.md', 'See [the speaker](kg:screen-reader).\n');
  await editor.run('markdown.showPreview');
  const preview = editor.webview('extensionId=vscode.markdown-language-features');
  await preview.locator('a[href*="screen-reader.md"]', { hasText: 'the speaker' }).click();
  await preview.getByText('Software that speaks a page.').waitFor();
});
