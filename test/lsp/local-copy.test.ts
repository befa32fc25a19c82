import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { startEditor } from '../support/editor';

const PAGE = 'https://github.com/acme/shop/blob/HEAD/docs/my%20zoo.md';
const AS_PUSHED = '# Zoo\nThe walrus swims.\n';
const rangeAt = (line, from) => ({ start: { line, character: from }, end: { line, character: from + 6 } });

async function copyOf({ text = AS_PUSHED, remote = 'git@github.com:Acme/shop.git', trusted = true, ...changes }) {
  const editor = await startEditor({ 'docs/my zoo.md': text }, { initializationOptions: { trusted } });
  const cwd = fileURLToPath(editor.uri(''));
  if (remote)
    for (const args of [['init'], ['remote', 'add', 'origin', remote]])
      execFileSync('git', args, { cwd, stdio: 'ignore' });
  const lines = [{ line: 1, text: 'The walrus swims.' }];
  const hit = {
    uri: PAGE,
    repository: `acme/${path.basename(cwd)}`,
    path: 'docs/my zoo.md',
    lines,
    range: rangeAt(1, 4),
  };
  const copy = await editor.request('terraphim/localCopy', { ...hit, ...changes });
  if (copy) expect(copy.uri).toBe(editor.uri('docs/my zoo.md'));
  return copy?.range;
}

test.each([
  ['as it was pushed', {}, rangeAt(1, 4)],
  ['with a BOM and CRLF', { text: '\ufeff# Zoo\r\nThe walrus swims.\r\n' }, rangeAt(1, 4)],
  ['with the line moved and indented', { text: '# Zoo\n\n\n  The walrus swims.\n' }, rangeAt(3, 6)],
  ['with no page, by its name and its lines', { uri: 'opensearch:zoo', remote: '' }, rangeAt(1, 4)],
])('a hit is the open file %s', async (_, given, range) => {
  expect(await copyOf(given)).toEqual(range);
});

test.each([
  ['of a fork', { remote: 'https://github.com/other/shop' }],
  ['of a folder that is no clone', { remote: '' }],
  ['that has lost the line', { text: '# Zoo\nThe seal swims.\n' }],
  ['of another name, with no page', { uri: 'opensearch:zoo', repository: 'acme/other' }],
  ['with other lines, and no page', { uri: 'opensearch:zoo', text: `\n${AS_PUSHED}` }],
  ['in Restricted Mode', { trusted: false }],
])('a hit is not taken for a file %s', async (_, given) => {
  expect(await copyOf(given)).toBeUndefined();
});
