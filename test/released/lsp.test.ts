import { expect, test } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver-protocol/node';
import { terminal } from '../support/cli';
import { eventually } from '../support/editor';
import { storedInEditor } from './stored-in-editor';
import { expectAll, keysOf, released } from './surface';

const { capabilities, notifications, requests } = released('lsp');

/** Each value by its path, so that a list may grow or change its order. */
const valuesOf = (value, at = '') =>
  typeof value === 'object'
    ? [at, ...Object.entries(value).flatMap(([key, item]) => valuesOf(item, `${at}.${key.replace(/^\d+$/, '*')}`))]
    : [`${at} = ${value}`];

test('the server has its capabilities', async () => {
  const child = terminal().start(['lsp', '--stdio', '--clientProcessId', String(process.pid)]);
  const connection = createMessageConnection(child.stdout, child.stdin);
  connection.listen();
  const today = await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
  connection.dispose();
  expectAll(valuesOf(capabilities), valuesOf(today.capabilities));
});

test('each request gives its keys, and so does each notification', async () => {
  const editor = await storedInEditor();
  await editor.open('notes/billing.md', `${editor.read('notes/billing.md')}\nWe can revert.\n`);
  // A glossary to adopt, and a phrase to suggest.
  editor.write({ 'docs/more.md': '**Ledger**: The book of accounts.\n\n**Payout**: Money sent.\n' });
  for (const n of [1, 2, 3])
    editor.write({ [`notes/${n}.md`]: `The settlement batch runs at night. Each settlement batch has number ${n}.\n` });

  // Adding grep.app is the last of them, so no search can follow it to the real host.
  for (const { method, params, keys } of requests) {
    const filled = JSON.parse(JSON.stringify(params).replaceAll('{{root}}', editor.uri('.')));
    expectAll(keys, keysOf(await editor.request(method, filled)), method);
  }
  for (const [method, keys] of Object.entries(notifications)) {
    const sent = editor.all(method).flatMap((params) => keysOf(params));
    expectAll(keys, sent, method);
  }
});

test('the client can cancel the index, and rebuild it', async () => {
  const editor = await storedInEditor();
  const state = () => editor.all('terraphim/indexProgress').at(-1)?.state;
  await editor.request('terraphim/search', { query: 'invoice' });
  await eventually(state).toBe('ready');
  await editor.notify('terraphim/cancelIndex', { folder: editor.uri('.') });
  await eventually(state).toBe('cancelled');
  await editor.notify('terraphim/rebuildIndex', { folder: editor.uri('.') });
  await eventually(state).toBe('ready');
});

test('each directive is offered in a concept file', async () => {
  const { ask } = await storedInEditor();
  const { items } = await ask('textDocument/completion', '# Invoice\n\nA request for payment.\n\n$0', 'kg/invoice.md');
  const offered = items.map(({ label }) => label);
  expect(offered).toEqual(expect.arrayContaining(released('directives')));
});
