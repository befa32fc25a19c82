/** A client is sent only what it has said that it can use. */
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../support/editor';
import { inMemory } from '../support/memory-server';

const FILES = {
  'kg/invoice.md': '# Invoice\n\nA *request* for `pay_ment`, at 2 * [n].\n\nsynonyms:: bill\n',
  'notes/a.md': 'A [bill](../kg/invoice.md).',
};
const AT_NAME = [FILES['kg/invoice.md'].replace('Inv', 'Inv$0'), 'kg/invoice.md'];

describe('a client that declares nothing', () => {
  const start = () => inMemory(FILES, { capabilities: {} });

  it('gets plain text in hovers and completions', async () => {
    const editor = await start();
    const description = 'A request for pay_ment, at 2 * [n].';
    expect((await editor.ask('textDocument/hover', 'a bi$0ll')).contents).toEqual({
      kind: 'plaintext',
      value: `Invoice\n\n${description}\n\nSynonyms: bill`,
    });
    expect((await editor.ask('textDocument/completion', 'an invoi$0')).items[0].documentation).toEqual({
      kind: 'plaintext',
      value: description,
    });
  });

  it('gets a rename as plain edits, which leave the file and the links to it in place', async () => {
    const editor = await start();
    const edit = await editor.ask('textDocument/rename', ...AT_NAME, { newName: 'Statement' });
    expect(edit).toEqual({ changes: { [editor.uri('kg/invoice.md')]: expect.anything() } });
    expect(applyEdits(FILES['kg/invoice.md'], edit.changes[editor.uri('kg/invoice.md')])).toMatch(/^# Statement\n/);
  });

  it('gets no lens', async () => {
    expect(await (await start()).ask('textDocument/codeLens', ...AT_NAME)).toEqual([]);
  });
});

it('only our own client gets a lens that runs its command', async () => {
  const commandFor = async (initializationOptions) =>
    (await (await inMemory(FILES, { initializationOptions })).ask('textDocument/codeLens', ...AT_NAME))[0].command;
  expect(await commandFor({})).toEqual({ title: '1 mention', command: '' });
  expect(await commandFor({ hasClientCommands: true })).toMatchObject({ command: 'terraphim.showMentions' });
});
