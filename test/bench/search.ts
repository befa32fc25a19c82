/** Search's speed budgets, each beside its peer, on seeded files. */
import { rgPath } from '@vscode/ripgrep';
import MiniSearch from 'minisearch';
import { spawnSync } from 'node:child_process';
import { titleOf } from '../../server/src/core/search/fields';
import { SearchIndex } from '../../server/src/core/search/search-index';
import { OUR_SERVER, withFolder, withServer } from './lsp';
import { compared, limited, megabytes, milliseconds, percentile, timed, type Row } from './measure';
import { seededCorpus, type SeededCorpus } from './search-corpus';

const SIZES = [3000, 30_000];
const RIPGREP_RUNS = 20;
/** A tenth of what Marksman takes. */
const COMPLETION_BUDGET_MS = 4.3;

export async function benchSearch(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const size of SIZES) {
    const corpus = seededCorpus(size);
    const label = `${size.toLocaleString('en')} files`;
    rows.push(
      ...(await withFolder(corpus.files, (root) => throughServer(corpus, root, label))),
      ...building(corpus, label),
    );
  }
  return rows;
}

function throughServer({ files, queries }: SeededCorpus, root: string, label: string): Promise<Row[]> {
  return withServer(OUR_SERVER, root, async ({ connection, uri, type }) => {
    let ready = false;
    connection.onNotification('terraphim/indexProgress', ({ state }) => void (ready = state === 'ready'));
    const text = files.get('kg/concept-0.md')!.slice(2, 6);
    const textDocument = { uri: uri('typing.md') };
    await type('typing.md', text);
    const position = { line: 0, character: text.length };
    const complete = () => connection.sendRequest('textDocument/completion', { textDocument, position });
    const search = (query: string) => connection.sendRequest<{ notices: [] }>('terraphim/search', { query });
    const typeOn = async (times: number[]) => {
      times.push(await timed(complete));
      await new Promise((resolve) => setTimeout(resolve, 5));
    };
    for (let round = 0; round < 300; round++) await complete();
    const idle: number[] = [];
    while (idle.length < 100) await typeOn(idle);

    const first = search(queries[0]!);
    const completions: number[] = [];
    for (const deadline = performance.now() + 120_000; !ready; await typeOn(completions)) {
      if (performance.now() > deadline) throw new Error('The index was not ready after two minutes.');
    }
    await first;
    // The first half warms the code up, as a minute of typing would.
    const searches: number[] = [];
    for (const query of queries) searches.push(await timed(() => search(query)));
    const ours = percentile(searches.slice(queries.length / 2), 0.5);
    const ripgrep: number[] = [];
    for (const query of queries.slice(-RIPGREP_RUNS)) {
      const args = ['--no-config', '--json', '--ignore-case', '--fixed-strings', '--', query, root];
      ripgrep.push(await timed(() => spawnSync(rgPath, args, { maxBuffer: Infinity })));
    }
    const peer = percentile(ripgrep, 0.5);
    const completion = percentile(completions, 0.95);
    return [
      compared(`Warm search, ${label}`, ours, peer, 'ripgrep', 10, milliseconds),
      {
        ...limited(`Completion while indexing ${label}, p95`, completion, COMPLETION_BUDGET_MS, milliseconds),
        peer: `${milliseconds(percentile(idle, 0.95))} (not indexing)`,
      },
    ];
  });
}

/** Both start from text in memory. */
function building({ files }: SeededCorpus, label: string): Row[] {
  const ours = measured(() => {
    const index = new SearchIndex();
    for (const [name, text] of files) index.set({ path: name, name }, text);
    index.pack();
    return index;
  });
  const peer = measured(() => {
    const index = new MiniSearch({ fields: ['title', 'text'] });
    for (const [name, text] of files) index.add({ id: name, title: titleOf(name, text), text });
    return index;
  });
  const size = megabytes([...files.values()].reduce((sum, text) => sum + text.length, 0));
  return [
    compared(`Index build, ${label} (${size})`, ours.ms, peer.ms, 'MiniSearch', 2, milliseconds),
    compared(`Index memory, ${label}`, ours.bytes, peer.bytes, 'MiniSearch', 2, megabytes, 'less'),
  ];
}

/** The memory is what the index holds once all garbage is collected. */
function measured(build: () => unknown): { ms: number; bytes: number } {
  const used = () => {
    // The second collection finishes freeing the array buffers of the first.
    globalThis.gc!();
    globalThis.gc!();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = used();
  const start = performance.now();
  const held = [build()];
  const ms = performance.now() - start;
  const bytes = used() - before;
  held.pop();
  return { ms, bytes };
}
