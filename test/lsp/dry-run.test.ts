import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { SHOP, startEditor } from '../support/editor';
import { inMemory } from '../support/memory-server';

const WORDS = {
  'words.md': '**Ledger**: The book.\n\n**Tariff**: A list.\n',
  'docs/glossary.csv': 'Term,Definition\nFee,A cost.\nTax,A duty.\n',
};

test.each([
  ['ignoreTerm', (uri) => ({ uri: uri('words.md'), term: 'cart' })],
  ['adopt', () => ({ paths: ['docs/glossary.csv'] })],
  ['adoptGlossary', (uri) => ({ uri: uri('words.md') })],
  ['addGrepApp', () => ({})],
  ['connectAssistant', (uri) => ({ assistant: 'vscode', folder: uri(''), launcher: '/bin/agent' })],
])('a dry run of %s writes nothing, and gives what the real one writes', async (name, paramsOf) => {
  const editor = await startEditor({ ...SHOP, ...WORDS }, { initializationOptions: { trusted: true } });
  const listing = () => fs.readdirSync(fileURLToPath(editor.uri('')), { recursive: true });
  const [before, params] = [listing(), paramsOf(editor.uri)];
  const { writes } = await editor.request(`terraphim/${name}`, { ...params, isDryRun: true });
  expect(writes).not.toEqual([]);
  expect(listing()).toEqual(before);
  await editor.request(`terraphim/${name}`, params);
  for (const { uri, text } of writes) expect(fs.readFileSync(new URL(uri), 'utf8')).toBe(text);
});

test.each([
  ['notes.txt', SHOP, /^Plain text and code have no links/],
  ['pay.py', SHOP, /^Plain text and code have no links/],
  ['old/a.md', { ...SHOP, '.terraphim/config.json': '{ "lens": { "exclude": ["old/**"] } }' }, /a\.md is excluded/],
  ['a.md', {}, /^No glossary/],
  ['a.md', SHOP, /no terms left/],
])('Link Terms says why it has nothing for %s', async (name, files, why) => {
  const editor = await inMemory(files);
  await editor.open(name, 'Some words.\n');
  expect(await editor.request('terraphim/whyNoLinks', { uri: editor.uri(name) })).toMatch(why);
});
