import { expect, test } from 'vitest';
import { editor, eventually, useFolder } from '../support/editor';

const FILES = {
  'notes/a.md': 'The customer opens a ticket.\n\n## About a ticket\n',
  'notes/b.md': '\uFEFFThe tickets are read.\r\n',
  'notes/c.py': 'open_ticket = 1\n',
};

useFolder({ files: FILES });

test('a word is retired with its sure uses ticked, and neither Discard nor Undo leaves a trace', async () => {
  const pages = () => Object.keys(FILES).map((name) => editor.read(name));
  const preview = editor.page.locator('.bulk-edit-panel');
  const retire = async () => {
    await editor.open('notes/a.md', '1:24');
    await editor.start('terraphim.replaceEverywhere');
    await editor.page.getByText('What to write instead of “ticket”').first().waitFor();
    await editor.type('issue');
    await editor.press('Enter');
    await preview.getByRole('checkbox', { checked: false }).first().waitFor();
  };

  await retire();
  await preview.getByRole('button', { name: 'Discard' }).click();
  await preview.getByRole('checkbox').first().waitFor({ state: 'hidden' });
  expect([editor.exists('kg'), pages()]).toEqual([false, Object.values(FILES)]);

  await retire();
  await editor.picture('replace everywhere');
  await preview.getByRole('button', { name: 'Apply' }).click();
  const message = editor.notification('Replaced 2 uses of “ticket” in 2 files. The rule is in kg/issue.md.');
  await message.getByText('Left for you: 1 unticked and 1 in identifiers.').waitFor();
  expect(editor.read('notes/a.md')).toBe('The customer opens an issue.\n\n## About a ticket\n');
  expect(editor.read('kg/issue.md')).toContain('avoid:: ticket');
  await message.getByRole('button', { name: 'Undo' }).click();
  await eventually(() => [editor.exists('kg'), pages()]).toEqual([false, Object.values(FILES)]);
});
