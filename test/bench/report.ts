/** `report` beside our own `check` of the same files, each as a whole process. */
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { withFolder } from './lsp';
import { milliseconds, percentile, timed, type Row } from './measure';
import { seededCorpus } from './search-corpus';

const FILES = 3000;
const RUNS = 5;
const MOST_TIMES = 3;

/** `projects` are timed as they are, so each needs a glossary: without one, `check` reads next to nothing. */
export async function benchReport(projects: string[]): Promise<Row[]> {
  // Each concept drops its last synonym, so that `check` has something to look for.
  const files = [...seededCorpus(FILES).files].map(([name, text]): [string, string] => [
    name,
    name.startsWith('kg/') ? text.replace(/, ([^,]*)$/, '\n\navoid:: $1') : text,
  ]);
  const rows = [await withFolder(files, (root) => rowOf('3,000 files', root))];
  for (const project of projects) rows.push(await rowOf(path.basename(path.resolve(project)), project));
  return rows;
}

async function rowOf(name: string, root: string): Promise<Row> {
  const times = { report: [] as number[], check: [] as number[] };
  // In turns, so that both meet the same load.
  for (let run = 0; run < RUNS; run++)
    for (const [command, all] of Object.entries(times)) all.push(await timed(() => runIn(root, command)));
  const [report, check] = [percentile(times.report, 0.5), percentile(times.check, 0.5)];
  return {
    work: `\`report\`, ${name}`,
    ours: milliseconds(report),
    peer: `${milliseconds(check)} (\`check\`)`,
    ratio: `${(report / check).toFixed(1)}× as long`,
    target: `at most ${MOST_TIMES}×`,
    met: report <= MOST_TIMES * check,
  };
}

function runIn(cwd: string, command: string): void {
  const env = { ...process.env, XDG_CONFIG_HOME: cwd };
  const args = [path.resolve('dist/terraphim-agent.js'), command];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8', maxBuffer: Infinity });
  if (!/^(?:Checked|Read) [\d,]+ files/m.test(stdout + stderr)) throw new Error(`${command} failed. ${stderr}`);
}
