import { expect, test } from 'vitest';
import { WITH_FILE_EVENTS } from '../support/capabilities';
import { startEditor } from '../support/editor';
import { inMemory } from '../support/memory-server';
import { writeFiles } from '../support/server';

const TERMS = 'Term,Definition\nInvoice,A request for payment.\nLedger,The book of accounts.\n';
const PATIENCE = { timeout: 20_000 };

test('the status follows sources that come and go, and the glossary in use is not read again', async () => {
  const read = [];
  const editor = await inMemory(
    { 'kg/cart.md': '# Cart\n', 'docs/glossary.csv': TERMS },
    { initializationOptions: { hasClientCommands: true }, onRead: (path) => read.push(path) },
  );
  const adoptable = () => editor.status()?.[0].adoptable;
  await expect.poll(adoptable, PATIENCE).toEqual(['docs/glossary.csv']);
  expect(read.filter((path) => path.endsWith('cart.md'))).toHaveLength(1);

  editor.write({ 'docs/glossary.csv': null });
  await expect.poll(adoptable, PATIENCE).toEqual([]);
  editor.write({ 'kg/order.md': '# Order\n', 'billing/kg/bill.md': '# Bill\n' });
  await expect.poll(adoptable, PATIENCE).toEqual(['billing/kg']);
});

test('a new folder is looked into, though the editor names none of its files', async () => {
  const editor = await startEditor(
    { 'old/glossary.csv': TERMS },
    { capabilities: WITH_FILE_EVENTS, initializationOptions: { hasClientCommands: true } },
  );
  const adoptable = () => editor.status()?.[0].adoptable;
  await expect.poll(adoptable, PATIENCE).toEqual(['old/glossary.csv']);
  writeFiles(editor.root, { 'docs/glossary.csv': TERMS });
  await editor.notify('workspace/didChangeWatchedFiles', { changes: [{ uri: editor.uri('docs'), type: 1 }] });
  await expect.poll(adoptable, PATIENCE).toEqual(['docs/glossary.csv', 'old/glossary.csv']);
});

test('a pull request template is named only beside a glossary', async () => {
  const template = '.github/pull_request_template.md';
  const editor = await inMemory(
    { [template]: '## Summary\n\n## Testing\n', 'glossary.csv': TERMS },
    { initializationOptions: { hasClientCommands: true } },
  );
  const adoptable = () => editor.status()?.[0].adoptable;
  await expect.poll(adoptable, PATIENCE).toEqual([template, 'glossary.csv']);
  editor.write({ 'glossary.csv': null });
  await expect.poll(adoptable, PATIENCE).toEqual([]);
});
