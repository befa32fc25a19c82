/** The server at the ends of its range: with the largest graph, with none, and with nothing to do. */
import fs from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { completing } from './editing';
import { largeGraph } from './large-graph';
import { memoryOf, OUR_SERVER, withFolder, withServer } from './lsp';
import { grown, limited, megabytes, milliseconds, type Row } from './measure';

const IDLE_SECONDS = 20;

export async function benchGrowth(): Promise<Row[]> {
  const measure = ({ files, names }) =>
    withFolder([...files, ['note.md', '']], (root) => completing(OUR_SERVER, root, names, (typed) => `See ${typed}`));
  const [usual, tenfold] = [await measure(largeGraph()), await measure(largeGraph(100_000))];
  return [
    grown('Start to first completion, 10× large', usual.start, tenfold.start, milliseconds),
    grown('Completion, 10× large, p95', usual.p95, tenfold.p95, milliseconds),
    grown('Server memory, 10× large', usual.memory, tenfold.memory, megabytes),
  ];
}

export async function benchIdle(): Promise<Row[]> {
  if (process.platform !== 'linux') return [];
  const notes = Array.from({ length: 3000 }, (_, at): [string, string] => [`notes/${at}.md`, 'Pay the bill.']);
  const hover = async ({ connection, uri, type }) => {
    await type('notes/0.md', 'Pay the bill.');
    const position = { line: 0, character: 9 };
    await connection.sendRequest('textDocument/hover', { textDocument: { uri: uri('notes/0.md') }, position });
  };
  const bare = await withFolder(notes, (root) => {
    const begun = performance.now();
    return withServer(OUR_SERVER, root, (server) =>
      hover(server).then(() => ({ start: performance.now() - begun, memory: memoryOf(server) })),
    );
  });
  const used = await withFolder([...notes, ['kg/invoice.md', '# Invoice\n\nsynonyms:: bill']], (root) =>
    withServer(OUR_SERVER, root, async (server) => {
      await hover(server);
      await server.connection.sendRequest('terraphim/search', { query: 'bill' });
      // Until the collector has tidied up after the work.
      await delay(30_000);
      const before = cpuMs(server.pid);
      await delay(IDLE_SECONDS * 1000);
      return cpuMs(server.pid) - before;
    }),
  );
  return [
    limited('Start to first answer, 3,000 files and no glossary', bare.start, 300, milliseconds),
    limited('Server memory, no glossary', bare.memory, 80e6, megabytes),
    limited(`CPU time in ${IDLE_SECONDS} idle seconds, after a search`, used, 20, milliseconds),
  ];
}

function cpuMs(pid: number): number {
  const threads = fs.readdirSync(`/proc/${pid}/task`);
  return threads.reduce(
    (sum, id) => sum + parseInt(fs.readFileSync(`/proc/${pid}/task/${id}/schedstat`, 'utf8')) / 1e6,
    0,
  );
}
