import fs from 'node:fs';
import { expect, test } from 'vitest';
import { startEditor } from '../support/editor';

const CONFIG = '.terraphim/config.json';
const PROJECT = { service: 'Ripgrep', location: '.' };
const DOCS = { service: 'Ripgrep', location: 'docs' };

test.each([
  ['no config', undefined, PROJECT],
  ['a config with no roles', { lens: { version: 1 } }, PROJECT],
  ['a role with no sources', { roles: { Default: { haystacks: [] } } }, PROJECT],
  ['a role with a folder', { roles: { Default: { haystacks: [DOCS] } } }, DOCS],
])('with %s, grep.app is added once, and the same files are searched', async (_, config, local) => {
  const files = { 'docs/a.md': 'A walrus.\n', ...(config && { [CONFIG]: JSON.stringify(config) }) };
  const editor = await startEditor(files, { initializationOptions: { trusted: true } });
  await Promise.all([editor.request('terraphim/addGrepApp', {}), editor.request('terraphim/addGrepApp', {})]);
  const { roles } = JSON.parse(fs.readFileSync(new URL(editor.uri(CONFIG)), 'utf8'));
  expect(roles.Default.haystacks).toEqual([local, { service: 'GrepApp', location: 'https://grep.app' }]);
});
