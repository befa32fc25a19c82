/** What parsing code costs: `check` over a code base beside release 1.0, which had no parser, and typing in one file. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { editTimes, FRAME_MS } from './editing';
import { OUR_SERVER, withFolder, withServer } from './lsp';
import { limited, milliseconds, percentile, timed, type Row } from './measure';

const RUNS = 7;
const MOST_SLOWDOWN = 1.3;
const TYPED_FILE_SIZE = 100_000;
const COMMENT_LINE = /^\s*(?:\/\/|\*) .*[a-z.]$/;

/** What many teams avoid, and what makes nearly every file worth parsing. */
const WORD_LISTS = {
  'common word list':
    'whitelist, blacklist, master, slave, sanity check, dummy, grandfathered, man hours, e-mail, repo',
  'a term in every file': 'return, const, self, import',
};

export async function benchCode(graph: Map<string, string>, folder: string, release?: string): Promise<Row[]> {
  const code = filesIn(folder);
  const rows = [];
  for (const [name, words] of Object.entries(WORD_LISTS)) {
    const files = [...graph, ...code, ['kg/plain-word.md', `# Plain Word\n\navoid:: ${words}\n`] as [string, string]];
    const programs = ['dist/terraphim-agent.js', release ?? []].flat().map((program) => path.resolve(program));
    const [ours, peer] = await withFolder(files, (root) => checkTimes(programs, root));
    rows.push({
      work: `\`check\`, ${code.size} files of a code base, ${name}`,
      ours: milliseconds(ours!),
      peer: peer ? `${milliseconds(peer)} (1.0)` : 'skipped: no --release',
      ratio: peer ? `${(ours! / peer).toFixed(1)}× as long` : '',
      target: `at most ${MOST_SLOWDOWN}×`,
      met: peer ? ours! <= MOST_SLOWDOWN * peer : undefined,
    });
  }
  return [...rows, await typing(graph, filesIn('server/src'))];
}

function filesIn(folder: string): Map<string, string> {
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const isOwnFile = (name: string) =>
    !/(?:^|[\\/])(?:\.git|node_modules)[\\/]/.test(name) && fs.lstatSync(path.join(folder, name)).isFile();
  return new Map(
    names.filter(isOwnFile).map((name) => [`code/${name}`, fs.readFileSync(path.join(folder, name), 'utf8')]),
  );
}

async function checkTimes(programs: string[], cwd: string): Promise<number[]> {
  const times = programs.map((): number[] => []);
  const check = (program: string) => {
    const env = { ...process.env, XDG_CONFIG_HOME: cwd };
    const options = { cwd, env, encoding: 'utf8', maxBuffer: Infinity } as const;
    const { stdout, stderr } = spawnSync(process.execPath, [program, 'check', 'code'], options);
    // A crash exits with 1, as a finding does.
    if (!/^Checked [\d,]+ files/m.test(stdout + stderr))
      throw new Error(`${program} could not check the code. ${stderr}`);
  };
  // In turns, so that both meet the same load.
  for (let run = 0; run < RUNS; run++)
    for (const [at, program] of programs.entries()) times[at]!.push(await timed(() => check(program)));
  return times.map((all) => percentile(all, 0.5));
}

async function typing(graph: Map<string, string>, sources: Map<string, string>): Promise<Row> {
  let text = '';
  for (const [name, source] of sources) if (name.endsWith('.ts') && text.length < TYPED_FILE_SIZE) text += source;
  const times = await withFolder(graph, (root) =>
    withServer(OUR_SERVER, root, (server) => editTimes(server, 'long.ts', text, COMMENT_LINE)),
  );
  return limited('Edit to diagnostics, 100 kB of TypeScript, p95', percentile(times, 0.95), FRAME_MS, milliseconds);
}
