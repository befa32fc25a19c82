/** What the report's tab asks of the server. */
import { expect, test } from 'vitest';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver-protocol';
import { inMemory } from '../support/memory-server';

const TRUCK = { 'kg/truck.md': '# truck\n\navoid:: lorry\n' };
const report = (server, ...token) => server.request('terraphim/report', { folder: server.uri('.') }, ...token);
const placesOf = ({ actions }) => actions.filter(({ kind, uri }) => kind === 'open' && uri.endsWith('a.md'));

test('unsaved text counts', async () => {
  const server = await inMemory({ ...TRUCK, 'a.md': 'Send the lorry.\n' });
  await server.open('a.md', 'Send the truck.\n\nWash the lorry.\n');
  expect(placesOf(await report(server)).map(({ preview }) => preview)).toEqual(['Wash the lorry.']);
});

test('a button stands for what its label says', async () => {
  const pages = ['frontend', 'frontend', 'frontend', 'front-end', 'front-end'].map((form, at) => [
    `${at}.md`,
    `We ship the ${form} today.\n`,
  ]);
  const server = await inMemory({ ...TRUCK, ...Object.fromEntries(pages), 'a.md': 'Send the lorry.\n' });
  const { html, actions } = await report(server);
  const behind = (label) => actions[new RegExp(`data-action="(\\d+)">${label}`).exec(html)[1]];
  expect(behind('Keep “<bdi>front-end')).toEqual({
    kind: 'keep',
    uri: server.uri('0.md'),
    keep: 'front-end',
    others: ['frontend'],
  });
  expect(behind('Replace Everywhere')).toEqual({ kind: 'replace', uri: server.uri('a.md'), term: 'lorry' });
});

test.each([
  ['is as it was', 'Intro.\n\nSend the lorry.\n', 2],
  ['has moved down', 'Intro.\n\nWash the lorry.\n\nSend the lorry.\n', 4],
  ['has moved up', 'Send the lorry.\r\n', 0],
  ['has other words', 'Intro.\n\nSend the truck.\n', undefined],
  ['has gone', '', undefined],
])('a place whose line %s', async (_, text, line) => {
  const server = await inMemory({ ...TRUCK, 'a.md': 'Intro.\n\nSend the lorry.\n' });
  const [place] = placesOf(await report(server));
  await server.open('a.md', text);
  const range = line === undefined ? null : { start: { line, character: 9 }, end: { line, character: 14 } };
  expect(await server.request('terraphim/findPlace', place)).toEqual(range);
});

test('a page that is saved in another folder still leads to the files', async () => {
  const server = await inMemory({ ...TRUCK, 'a.md': 'Send the lorry.\n' });
  await report(server);
  const params = { folder: server.uri('.'), format: 'html', target: server.uri('out/reports/terms.html') };
  expect(await server.request('terraphim/exportReport', params)).toContain('href="../../a.md#L1"');
});

test('the Markdown is of the report that is shown, and not of later edits', async () => {
  const server = await inMemory({ ...TRUCK, 'a.md': 'Send the lorry.\n' });
  await report(server);
  await server.open('a.md', 'Send the truck.\n');
  const params = { folder: server.uri('.'), format: 'markdown' };
  expect(await server.request('terraphim/exportReport', params)).toContain('(a.md#L1)');
});

test('it tells its progress, and stops reading when it is cancelled', async () => {
  const pages = Array.from({ length: 200 }, (_, at) => [`${at}.md`, 'We ship the ledger today.\n\n'.repeat(50)]);
  const cancellation = new CancellationTokenSource();
  const read = new Set();
  const onRead = (path) => read.add(path).size === 10 && cancellation.cancel();
  const server = await inMemory(Object.fromEntries(pages), { onRead });
  await expect(report(server, cancellation.token)).rejects.toMatchObject({ code: LSPErrorCodes.RequestCancelled });
  expect(server.all('terraphim/reportProgress')[0]).toEqual({ folder: server.uri('.'), percent: 0 });
  expect(server.all('terraphim/reportProgress').at(-1).percent).toBeLessThan(99);
});
