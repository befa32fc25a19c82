import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { editor, eventually, useFolder } from '../support/editor';
import { GLOSSARY } from '../support/glossary';
import { longTest } from '../support/long-test';

useFolder({
  files: {
    ...GLOSSARY,
    'returns.md': 'credit note\n\n',
    'page.md': 'The a11y audit is due.\n\nreceipt\n',
  },
});
const tree = () => editor.page.getByRole('tree', { name: 'Concepts' });
const rows = () => tree().locator('.label-name').allInnerTexts();
const expand = (label) =>
  tree()
    .locator('.monaco-list-row', { has: editor.page.getByText(label, { exact: true }) })
    .first()
    .locator('.monaco-tl-twistie')
    .click();

test('create a concept, complete it, link it, rename it, and undo', async () => {
  await editor.open('returns.md');
  await editor.press('Shift+End');
  await editor.start('terraphim.createConcept');
  await eventually(() => editor.page.locator('.quick-input-box input').inputValue()).toBe('credit note');
  await editor.press('Enter');
  await editor.status.getByText('4 concepts').waitFor();
  expect(editor.read('kg/credit-note.md')).toMatch(/^# credit note/);
  await editor.focusedOn('credit-note.md');
  await editor.insert('Undoes an invoice.');
  await editor.expectText('# credit note\n\nUndoes an invoice.');
  await editor.save();

  await editor.press('ControlOrMeta+1');
  await editor.focusedOn('returns.md');
  await editor.press('ControlOrMeta+End');
  await editor.insert('Send a ');
  await editor.type('credit n');
  await editor.page
    .locator('.suggest-widget.visible')
    .getByText(/credit note/)
    .first()
    .waitFor();
  await editor.press('Tab');
  await eventually(() => editor.text()).toMatch(/Send a credit note$/);

  await editor.press('ArrowLeft');
  await editor.quickFix(/Link.*credit note/);
  await eventually(() => editor.text()).toMatch(/Send a \[credit note\]\(kg\/credit-note.md\)$/);
  const linked = await editor.text();

  await editor.open('returns.md', '3:10');
  await editor.press('F2');
  await editor.page.locator('.rename-box input:focus').fill('Refund Voucher');
  await editor.press('Enter');
  await editor.page.locator('.tab', { hasText: 'refund-voucher.md' }).waitFor();
  await eventually(() => editor.read('returns.md')).toContain('(kg/refund-voucher.md)');
  await eventually(() => editor.exists('kg/refund-voucher.md') && editor.read('kg/refund-voucher.md')).toMatch(
    /^# Refund Voucher/,
  );
  expect(editor.exists('kg/credit-note.md')).toBe(false);

  await editor.page.locator('.tab', { hasText: 'returns.md' }).click();
  await editor.press('ControlOrMeta+z');
  await eventually(() => [editor.exists('kg/credit-note.md'), editor.exists('kg/refund-voucher.md')]).toEqual([
    true,
    false,
  ]);
  await editor.page.locator('.tab.dirty', { hasText: 'credit-note.md' }).waitFor();
  await editor.run('workbench.action.files.saveFiles');
  await eventually(() => editor.read('returns.md')).toBe(linked);
  await eventually(() => editor.read('kg/credit-note.md')).toMatch(/^# credit note/);
  await editor.closeEditors();
});

test('Add as Synonym writes to the concept’s file', async () => {
  await editor.open('page.md', '3:1');
  await editor.press('Shift+End');
  await editor.start('terraphim.addSynonym');
  await editor.pick('What a customer owes');
  await eventually(() => editor.read('kg/invoice.md')).toMatch(/:: (bill, )?receipt/);
});

test('a term that is taken is named as it is typed, with the way to its concept', async () => {
  await editor.start('terraphim.createConcept');
  await editor.page.getByText('The name that your team prefers').waitFor();
  await editor.page.locator('.quick-input-box input').fill('invoices');
  await editor.page.locator('.quick-input-message', { hasText: '“Invoice” already' }).waitFor();
  await editor.picture('taken-term');
  await editor.press('Enter');
  await editor.notification('“Invoice” already').getByRole('button', { name: 'Go to Invoice' }).click();
  await editor.focusedOn('kg/invoice.md');

  await editor.open('kg/invoice.md', '1:4');
  await editor.press('F2');
  await editor.page.locator('.rename-box input:focus').fill('a11y');
  await editor.press('Enter');
  await editor.notification('synonym of Accessibility').getByRole('button', { name: 'Go to Accessibility' }).click();
  await editor.focusedOn('kg/accessibility.md');
  await editor.open('kg/invoice.md');
  expect(await editor.text()).toMatch(/^# Invoice/);
});

test('the code lens on a concept lists its mentions', async () => {
  await editor.open('kg/accessibility.md');
  await editor.active.locator('.codelens-decoration a', { hasText: /mention/ }).click();
  await editor.page.locator('.peekview-widget .ref-tree').getByText('audit is due').waitFor();
  await editor.press('Escape');
});

test('the tree puts the active file’s concepts first, with their terms, related concepts and mentions', async () => {
  editor.write({ 'audit.md': 'First.\n\nThen the accessibility report.\n' });
  await editor.open('audit.md');
  await editor.run('terraphim.concepts.focus');
  await editor.page.getByRole('button', { name: 'Search Section' }).click();
  await eventually(async () => (await rows()).slice(0, 3)).toEqual(['In This File', 'Accessibility', 'All Concepts']);
  for (const label of ['Accessibility', 'Terms', 'Related', 'Mentions']) await expand(label);
  await eventually(async () => (await rows()).join('|')).toMatch(
    /Terms\|.*a11y\|Related\|Screen Reader\|Mentions\|audit.md:3\|.*page.md:1\|All Concepts/,
  );
  await editor.picture('tree');
  await tree().getByText('page.md:1').click();
  await eventually(() => editor.text()).toContain('The a11y audit');
});

longTest('the tree splits a large glossary into ranges', async () => {
  const names = Array.from({ length: 10_000 }, (_, index) => `Part ${index + 1}`);
  await editor.fillFolder({ files: { 'glossary.md': names.map((name) => `## ${name}\n\nA piece.\n`).join('\n') } });
  await editor.run('terraphim.concepts.focus');
  await expand('Part 251 – Part 500');
  await eventually(rows).toContain('Part 252');
});

longTest('in a table, a selection becomes a row, and the cursor lands in its description', async () => {
  const table = '| Term | Meaning | Avoid |\n|-|-|-|\n| Quote | An offer. | bid |\n';
  await editor.fillFolder({ files: { 'glossary.md': table, 'note.md': '“credit memo.”\n' } });
  await editor.open('note.md');
  await editor.press('Shift+End');
  await editor.start('terraphim.createConcept');
  await eventually(() => editor.page.locator('.quick-input-box input').inputValue()).toBe('credit memo');
  await editor.press('Enter');
  await editor.focusedOn('glossary.md');
  await editor.insert('A refund.');
  await editor.expectText(`${table}| credit memo | A refund. | |\n`);
});

describe('a folder with no glossary', () => {
  longTest('the tree offers Set Up, which writes a template, opens a concept and says so', async () => {
    await editor.fillFolder({});
    await editor.run('terraphim.concepts.focus');
    await editor.page.locator('.welcome-view').getByRole('button', { name: 'Set Up a Glossary' }).click();
    await editor.pick('Rust');
    await editor.page.locator('.monaco-editor.focused[data-uri*="/kg/"]:not([data-uri*="checklists"])').waitFor();
    await editor
      .notification(/Wrote \d+ files/)
      .getByRole('button', { name: 'Show Files' })
      .click();
    await editor.row(/\.md/).first().waitFor();
    await editor.press('Escape');
    await editor.status.getByText(/\d+ concepts/).waitFor();
  });

  test('a Sphinx project goes through Set Up to a hover', async () => {
    await editor.fillFolder({
      files: {
        'docs/conf.py': "project = 'Shop'\n",
        'docs/glossary.rst':
          'Glossary\n========\n\n.. glossary::\n\n   Waybill\n      The paper that travels with a :term:`parcel <Parcel>`.\n\n   Parcel\n      A box.\n',
        'tests/glossary.csv': 'Term,Definition\nDummy,Not ours.\nStub,Nor this.\n',
        'README.md': 'Print the waybill first.\n',
      },
    });
    await editor.status.getByText('1 to adopt').click();
    await editor.pick('Adopt What This Project Has');
    const tick = (name) => editor.row(name).getByRole('checkbox');
    await tick(/docs.glossary\.rst/).waitFor();
    expect([await tick(/glossary\.rst/).isChecked(), await tick(/glossary\.csv/).isChecked()]).toEqual([true, false]);
    await editor.picture('adopt');
    await editor.accept();
    await editor.notification('Adopted 2 concepts').waitFor();
    await editor.status.getByText('2 concepts').waitFor();
    expect(JSON.parse(editor.read('.terraphim/config.json')).lens.glossaries).toEqual(['docs/glossary.rst']);

    await editor.open('README.md', '1:13');
    await editor.run('editor.action.showHover');
    await editor.page.locator('.monaco-hover').getByText('The paper that travels with a parcel.').waitFor();
    await editor.picture('adopted-hover');
    await editor.press('Escape');
  });

  test('Suggest Concepts turns the ticked phrases into files', async () => {
    const notes = ['Open the', 'We audit each', 'Nobody edits a', 'Print that', 'Close every', 'Sign one'].map(
      (start, index) => [`note-${index}.md`, `${start} ledger entry today. Later, a ledger entry is filed.\n`],
    );
    await editor.fillFolder({ files: Object.fromEntries(notes) });
    await editor.start('terraphim.suggestConcepts');
    await editor
      .row(/^ledger entry\d/i)
      .getByRole('checkbox')
      .click();
    await editor.picture('suggest-concepts');
    await editor.accept();
    await editor.status.getByText('1 concept').waitFor();
    const files = fs.readdirSync(editor.root, { recursive: true }).map((file) => path.basename(file));
    expect(files).toContain('ledger-entry.md');
    await eventually(() => editor.text()).toMatch(/^# ledger entry/i);
  });

  test('Use This File as My Glossary adopts a page of terms', async () => {
    await editor.fillFolder({
      files: { 'words.md': '**Ledger**: The book of accounts.\n\n**Tariff**: A price list.\n' },
    });
    await editor.open('words.md');
    await editor.run('terraphim.useAsGlossary');
    await editor.notification('Found 2 concepts').waitFor();
    await editor.status.getByText('2 concepts').waitFor();
  });
});
