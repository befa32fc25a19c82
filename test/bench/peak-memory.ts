/** The most memory that the server takes in a large project, over the two requests that read every file. */
import fs from 'node:fs';
import path from 'node:path';
import { OUR_SERVER, withFolder, withServer } from './lsp';
import { limited, megabytes, type Row } from './measure';
import { seededCorpus } from './search-corpus';

const FILES = 50_000;
const MOST_BYTES = 500e6;

/** `projects` are folders with a glossary, to measure beside the seeded files. */
export async function benchPeakMemory(projects: string[]): Promise<Row[]> {
  if (process.platform !== 'linux') return [];
  const rowOf = async (name: string, root: string) =>
    limited(
      `Server's peak memory, ${name}, after references and suggestions`,
      await peakIn(root),
      MOST_BYTES,
      megabytes,
    );
  const rows = [await withFolder(seededCorpus(FILES).files, (root) => rowOf('50,000 files', root))];
  for (const project of projects) rows.push(await rowOf(path.basename(path.resolve(project)), path.resolve(project)));
  return rows;
}

function peakIn(root: string): Promise<number> {
  return withServer(OUR_SERVER, root, async ({ connection, pid, uri, type }) => {
    const [{ name }] = await connection.sendRequest<[{ name: string }]>('terraphim/concepts', {});
    await type('typing.md', name);
    const params = { textDocument: { uri: uri('typing.md') }, position: { line: 0, character: 1 }, context: {} };
    const references = await connection.sendRequest<unknown[] | null>('textDocument/references', params);
    const suggestions = await connection.sendRequest<unknown[]>('terraphim/suggestConcepts', {});
    if (!references?.length || suggestions.length === 0) throw new Error('There are no references, or no suggestions.');
    return 1024 * Number(/^VmHWM:\s*(\d+)/m.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))![1]);
  });
}
