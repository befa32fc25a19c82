import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GLOSSARY, PATIENTLY, place, startSearch } from './search-support';

const REPORTS_FILES = {
  workspace: { didChangeWatchedFiles: { dynamicRegistration: true, relativePatternSupport: true } },
};

describe.each([
  ['a client that reports file changes', REPORTS_FILES],
  ['a client that does not', {}],
])('the index stays fresh for %s', (_, capabilities) => {
  async function start(files) {
    const server = await startSearch(files, { capabilities });
    await server.search('fig');
    /** Reports these paths as an editor would, then waits for the results. */
    async function expectAfter(changed, expected) {
      const changes = changed.map((name) => ({
        uri: server.uri(name),
        type: fs.existsSync(server.path(name)) ? 2 : 3,
      }));
      if (capabilities.workspace) await server.notify('workspace/didChangeWatchedFiles', { changes });
      await expect.poll(async () => (await server.found('fig')).sort(), PATIENTLY).toEqual(expected);
    }
    return { ...server, expectAfter };
  }

  test('after an edit, a new file and a delete', async () => {
    const { write, path, expectAfter } = await start({ 'a.md': 'fig', 'b.md': 'yam' });
    write({ 'a.md': 'yam', 'b.md': 'fig' });
    await expectAfter(['a.md', 'b.md'], ['b.md']);
    write({ 'new/deep/c.md': 'fig' });
    await expectAfter(['new'], ['b.md', 'new/deep/c.md']);
    write({ 'new/deep/d.md': 'fig' });
    fs.rmSync(path('b.md'));
    await expectAfter(['b.md', 'new/deep/d.md'], ['new/deep/c.md', 'new/deep/d.md']);
  });

  test('after a folder is renamed, deleted and made again', async () => {
    const { write, path, expectAfter } = await start({ 'old/deep/a.md': 'fig' });
    fs.renameSync(path('old'), path('new'));
    await expectAfter(['old', 'new'], ['new/deep/a.md']);
    fs.rmSync(path('new'), { recursive: true });
    write({ 'new/deep/b.md': 'fig' });
    await expectAfter(['new'], ['new/deep/b.md']);
    write({ 'new/deep/b.md': 'yam' });
    await expectAfter(['new/deep/b.md'], []);
  });

  test('after .gitignore changes', async () => {
    const { write, expectAfter } = await start({ '.gitignore': 'a.md\n', 'a.md': 'fig', 'out/b.md': 'fig' });
    write({ 'a.md': 'fig fig', '.gitignore': 'a.md\nout/\n' });
    await expectAfter(['a.md', '.gitignore'], []);
    write({ '.gitignore': '' });
    await expectAfter(['.gitignore'], ['a.md', 'out/b.md']);
    write({ 'a.md': 'yam' });
    await expectAfter(['a.md'], ['out/b.md']);
  });

  test('after a branch switch, ranking exactly as a fresh server does', async () => {
    const branch = (from, text) =>
      Object.fromEntries(Array.from({ length: 600 }, (_, at) => [`d${at % 7}/${from + at}.md`, text(at)]));
    const before = branch(0, (at) => `fig ${'yam '.repeat(at % 5)}`);
    const after = branch(301, (at) => `${'fig '.repeat(at % 200 ? 0 : 1 + at / 200)}plum`);
    const server = await start(before);
    for (const name of Object.keys(before)) fs.rmSync(server.path(name));
    server.write(after);
    await server.expectAfter(Object.keys({ ...before, ...after }), ['d0/301.md', 'd1/701.md', 'd4/501.md']);
    const fresh = await startSearch({}, { root: server.root });
    await expect.poll(() => server.search('fig plum'), PATIENTLY).toEqual(await fresh.search('fig plum'));
  });
});

test('unsaved text is searched at once, and the file again once it is closed', async () => {
  const { open, close, found, search } = await startSearch({
    'a.md': 'fig',
    '.gitignore': 'secret.md',
    'secret.md': '',
  });
  await open('a.md', 'yam');
  expect(await found('fig')).toEqual([]);
  await open('a.md', 'one\ntwo plum');
  await open('never-saved.md', 'a plum, or is it');
  await open('secret.md', 'plum');
  expect(await found('plum')).toEqual(['a.md', 'never-saved.md']);
  expect(place((await search('plum')).results[0].matches[0])).toBe('1:4-8');
  await close('a.md');
  await close('never-saved.md');
  expect(await found('plum')).toEqual([]);
  expect(await found('fig')).toEqual(['a.md']);
});

test('a file has one entry however its URI is spelt', async () => {
  const { open, found, uri } = await startSearch({ 'notes/a.md': 'a bill' });
  const respelt = uri('notes/a.md')
    .replace(/\/([a-z])%3A/, (_, drive) => `/${drive.toUpperCase()}:`)
    .replace(/a\.md$/, '%61.md');
  await open(respelt, 'a bill, unsaved');
  expect(await found('bill')).toEqual(['notes/a.md']);
  expect(await found('unsaved')).toEqual(['notes/a.md']);
});

test('a deleted file is not found, though the editor still has it open', async () => {
  const { open, found, path } = await startSearch({ 'a.md': 'fig' });
  await open('a.md', 'fig');
  expect(await found('fig')).toEqual(['a.md']);
  fs.rmSync(path('a.md'));
  expect(await found('fig')).toEqual([]);
});

test('a change to the glossary changes the results', async () => {
  const { write, found } = await startSearch({ ...GLOSSARY, 'a.md': 'a chit' });
  expect(await found('invoice')).toEqual([]);
  write({ 'kg/invoice.md': '# Invoice\n\nsynonyms:: chit\n' });
  await expect.poll(() => found('invoice'), PATIENTLY).toEqual(['a.md']);
});

test('the first search builds the index, with progress', async () => {
  const { search, all, uri, request } = await startSearch({ 'a.md': 'fig', 'b.md': 'yam' });
  await request('terraphim/completeQuery', { query: 'fi' });
  expect(all('terraphim/indexProgress')).toEqual([]);
  await search('fig');
  expect(all('terraphim/indexProgress')[0].state).toBe('building');
  expect(all('terraphim/indexProgress').at(-1)).toEqual({ folder: uri('.'), state: 'ready', done: 2, total: 2 });
});

test('once indexing is cancelled, ripgrep narrows and the same code ranks, until a rebuild', async () => {
  const { notify, search, found, open, all } = await startSearch({
    ...GLOSSARY,
    'title.md': '# Overdue invoices',
    'passing.md': '€€ it is overdue',
    'synonym.md': 'a bill',
    'overdue/named.md': 'nothing',
    'draft.md': 'nothing',
    'other.md': 'nothing',
  });
  await open('draft.md', 'an invoice, not saved');
  const queries = ['overdue invoice', '"is overdue"', '/over\\w+ inv/', 'overd ext:md', 'path:other'];
  const indexed = await Promise.all(queries.map((query) => found(query)));
  await notify('terraphim/cancelIndex', {});
  for (const [at, query] of queries.entries()) {
    const narrowed = await found(query);
    expect([narrowed[0], narrowed.toSorted()], query).toEqual([indexed[at][0], indexed[at].toSorted()]);
  }
  expect(all('terraphim/indexProgress').at(-1).state).toBe('cancelled');
  const { notices, results } = await search('"overdue" path:passing');
  expect(notices).toMatchObject([{ kind: 'info', message: 'Indexing was cancelled, so the order is approximate.' }]);
  expect(place(results[0].matches[0])).toBe('0:9-16');
  await notify('terraphim/rebuildIndex', {});
  await expect.poll(() => all('terraphim/indexProgress').at(-1).state, PATIENTLY).toBe('ready');
  expect((await search('overdue')).notices).toEqual([]);
});
