/** What a writer waits for, measured over LSP. */
import { memoryOf, OUR_SERVER, withFolder, withServer, type Server } from './lsp';
import { compared, limited, megabytes, milliseconds, percentile, seededRandom, timed, type Row } from './measure';
import { PAGE_FORMATS } from './page-formats';

const STARTS = 3;
const COMPLETIONS = 300;
const EDITS = 200;
export const FRAME_MS = 16;

export async function benchLargeGraph(
  files: Map<string, string>,
  names: string[],
  marksman: string | undefined,
): Promise<Row[]> {
  // Marksman takes a folder for a project only if it has this file, and completes a title only after `[[`.
  return withFolder([...files, ['.marksman.toml', ''], ['note.md', '']], async (root) => {
    const ours = await completing(OUR_SERVER, root, names, (typed) => `See ${typed}`);
    const peer = marksman
      ? await completing([marksman, 'server'], root, names, (typed) => `See [[${typed}`)
      : undefined;
    return [
      compared('Start to first completion, large', ours.start, peer?.start, 'Marksman', 4, milliseconds),
      compared('Completion, large, median', ours.median, peer?.median, 'Marksman', 10, milliseconds),
      compared('Completion, large, p95', ours.p95, peer?.p95, 'Marksman', 10, milliseconds),
      compared('Server memory, large', ours.memory, peer?.memory, 'Marksman', 1, megabytes, 'less'),
    ];
  });
}

export async function completing(command: string[], root: string, names: string[], lineFor: (typed: string) => string) {
  const complete = async ({ connection, uri, type }: Server, typed: string) => {
    const line = lineFor(typed);
    await type('note.md', `${line}\n`);
    const params = { textDocument: { uri: uri('note.md') }, position: { line: 0, character: line.length } };
    const list = await connection.sendRequest<{ items: unknown[] } | null>('textDocument/completion', params);
    return list?.items.length ?? 0;
  };
  const random = seededRandom(3);
  const starts: number[] = [];
  const times: number[] = [];
  let memory = 0;
  for (let run = 1; run <= STARTS; run++) {
    const begun = performance.now();
    await withServer(command, root, async (server) => {
      if ((await complete(server, names[0]!.slice(0, 4))) === 0) throw new Error(`${command[0]} completed nothing.`);
      starts.push(performance.now() - begun);
      if (run < STARTS) return;
      // A hover needs all that a server leaves for after its first completion, so that counts too.
      const word = { textDocument: { uri: server.uri('note.md') }, position: { line: 0, character: 1 } };
      await server.connection.sendRequest('textDocument/hover', word);
      memory = memoryOf(server);
      for (let round = 0; round < COMPLETIONS; round++) {
        const typed = names[Math.floor(random() * names.length)]!.slice(0, 3 + (round % 6));
        // One in ten has two letters swapped.
        times.push(
          await timed(() => complete(server, round % 10 === 9 ? typed.replace(/^(..)(.)(.)/, '$1$3$2') : typed)),
        );
      }
    });
  }
  return { start: percentile(starts, 0.5), median: percentile(times, 0.5), p95: percentile(times, 0.95), memory };
}

export async function benchDiagnostics(
  graph: Map<string, string>,
  large: Map<string, string>,
  pages: string[],
): Promise<Row[]> {
  const all = pages.join('\n\n');
  const prose = (length: number) => all.repeat(Math.ceil(length / all.length)).slice(0, length);
  const list = (lines: number) => '- check the bill\n'.repeat(lines);
  const times = (value: number) => `${value.toFixed(1)}×`;
  const editing = (files: Iterable<[string, string]>, texts: string[], ending = 'md') =>
    withFolder(files, (root) =>
      withServer(OUR_SERVER, root, async (server) => {
        const results = [];
        for (const [index, text] of texts.entries()) results.push(await editTimes(server, `${index}.${ending}`, text));
        return results;
      }),
    );
  const [short, long, fewLines, manyLines] = await editing(
    [...graph, ['kg/bill.md', '# Bill']],
    [prose(1e5), prose(1e6), list(2000), list(8000)],
  );
  const [withLarge] = await editing(large, [prose(1e5)]);
  const inOtherFormats: Row[] = [];
  for (const { name, ending, from } of PAGE_FORMATS) {
    const [edits] = await editing([...graph, ['kg/bill.md', '# Bill']], [from(prose(2e5)).slice(0, 1e5)], ending);
    inOtherFormats.push(
      limited(`Edit to diagnostics, 100 kB, ${name}, p95`, percentile(edits!, 0.95), FRAME_MS, milliseconds),
    );
  }
  return [
    limited('Edit to diagnostics, 100 kB, p95', percentile(short!, 0.95), FRAME_MS, milliseconds),
    limited('Edit to diagnostics, 100 kB, large, p95', percentile(withLarge!, 0.95), FRAME_MS, milliseconds),
    ...inOtherFormats,
    limited('Cost of 10× the text', percentile(long!, 0.5) / percentile(short!, 0.5), 15, times),
    limited('Cost of a list 4× as long', percentile(manyLines!, 0.5) / percentile(fewLines!, 0.5), 6, times),
  ];
}

/** From a keystroke to its diagnostics, at seeded places. The first quarter warms the code up. */
export async function editTimes(
  { connection, uri, type }: Server,
  name: string,
  text: string,
  typedOn = /^[\w-].*[a-z.]$/,
): Promise<number[]> {
  let arrived = () => {};
  const listener = connection.onNotification(
    'textDocument/publishDiagnostics',
    (params: { uri: string }) => params.uri === uri(name) && arrived(),
  );
  const diagnosed = (send: () => Promise<void>) =>
    Promise.all([new Promise<void>((resolve) => (arrived = resolve)), send()]);
  await diagnosed(() => type(name, text));
  const lines = text.split('\n');
  const wordy = lines.flatMap((line, index) => (typedOn.test(line) ? [index] : []));
  const random = seededRandom(5);
  const times = [];
  for (let version = 2; version < (text.length > 5e5 ? EDITS / 5 : EDITS); version++) {
    const line = wordy[Math.floor(random() * wordy.length)]!;
    const at = { line, character: lines[line]!.length };
    const change = {
      textDocument: { uri: uri(name), version },
      contentChanges: [{ range: { start: at, end: at }, text: ' x' }],
    };
    times.push(await timed(() => diagnosed(() => connection.sendNotification('textDocument/didChange', change))));
  }
  listener.dispose();
  return times.slice(times.length / 4);
}

export async function benchReferences(): Promise<Row[]> {
  const notes = Array.from({ length: 10_000 }, (_, index): [string, string] => [`notes/${index}.md`, 'Pay the bill.']);
  return withFolder([...notes, ['kg/invoice.md', '# Invoice\n\nsynonyms:: bill']], (root) =>
    withServer(OUR_SERVER, root, async ({ connection, uri, type }) => {
      await type('notes/0.md', 'Pay the bill.');
      const params = { textDocument: { uri: uri('notes/0.md') }, position: { line: 0, character: 9 } };
      await connection.sendRequest('textDocument/hover', params);
      let found: unknown[] | undefined;
      const references = timed(
        async () => (found = await connection.sendRequest('textDocument/references', { ...params, context: {} })),
      );
      const hovers = [];
      while (!found) {
        hovers.push(await timed(() => connection.sendRequest('textDocument/hover', params)));
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
      if (found.length !== notes.length) throw new Error(`Found ${found.length} references.`);
      return [
        limited('References over 10,000 notes, first time', await references, 2000, milliseconds),
        limited('Hover meanwhile, p95', percentile(hovers, 0.95), 100, milliseconds),
      ];
    }),
  );
}
