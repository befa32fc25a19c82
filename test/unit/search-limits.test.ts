import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { buildGraph } from '../../server/src/core/glossary/graph';
import { resolvePath } from '../../server/src/host/paths';
import { LIMITS } from '../../server/src/services/search/corpus';
import { FolderSearch } from '../../server/src/services/search/folder-search';
import { SearchThread } from '../../server/src/services/search/search-thread';
import { AGENT, tempFolder } from '../support/server';

const graph = buildGraph([]);
const FILES = { 'a.md': 'one fig among other words', 'b.md': '# Fig', 'c.md': 'yam' };

function queryIn(files) {
  const folder = resolvePath(tempFolder(files));
  const scope = { folder, roots: [{ location: folder, extensions: [] }], exclude: [], reported: true };
  return { scope, query: 'fig', relevance: 'terraphim-graph', concepts: [], offset: 0, limit: 10 };
}

const summary = ({ files, notices }) => [
  ...files.map((file) => path.basename(file.path)),
  ...notices.map((n) => n.message),
];

function start(limits, onProgress = () => {}) {
  const search = new FolderSearch({ buffers: new Map(), limits: { ...LIMITS, waitMs: 60_000, ...limits }, onProgress });
  onTestFinished(() => search.close());
  const query = queryIn(FILES);
  return { search, ask: async () => summary(await search.search(query, graph, new AbortController().signal)) };
}

test.each([{ files: 2 }, { characters: 20 }])('past the limit %o, ripgrep narrows', async (limits) => {
  const states = [];
  const { ask } = start(limits, ({ state }) => states.push(state));
  expect(await ask()).toEqual(['b.md', 'a.md', expect.stringMatching(/too much to index.*approximate/)]);
  expect(states.at(-1)).not.toBe('building');
});

test('a search does not wait for a slow build', async () => {
  const { ask } = start({ waitMs: 0 });
  expect(await ask()).toEqual(['b.md', 'a.md', expect.stringMatching(/still being built.*approximate/)]);
  await expect.poll(ask, { timeout: 20_000 }).toEqual(['b.md', 'a.md']);
});

test('a build can be cancelled half way', async () => {
  const states = [];
  const { search, ask } = start({}, ({ state, total }) => {
    states.push(state);
    if (state === 'building' && total > 0) search.cancel();
  });
  expect(await ask()).toEqual(['b.md', 'a.md', expect.stringContaining('cancelled')]);
  expect(states).toEqual(['building', 'building', 'cancelled']);
});

test('a worker that crashes is replaced, and gets the open documents again', async () => {
  const worker = JSON.stringify(pathToFileURL(path.join(path.dirname(AGENT), 'search-worker.js')));
  const script = `import { parentPort } from 'node:worker_threads';
  import ${worker};
  parentPort.on('message', ({ query }) => {
    if (query?.query === 'crash') throw new Error('out of order');
  });`;
  const thread = new SearchThread(undefined, path.join(tempFolder({ 'worker.mjs': script }), 'worker.mjs'));
  const query = queryIn(FILES);
  const context = { role: 'Default', graph, buffers: new Map([[`${query.scope.folder}/b.md`, 'plum']]) };
  const ask = async (text) => summary(await thread.search({ ...query, query: text }, context));
  await expect.poll(() => ask('fig'), { timeout: 20_000 }).toEqual(['a.md']);
  expect(await ask('crash')).toEqual(['Search failed: out of order']);
  await expect.poll(() => ask('plum'), { timeout: 20_000 }).toEqual(['b.md']);
});
