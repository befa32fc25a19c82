/** `check` over a docs folder beside Vale, each as a whole process, and each told to warn of the same terms. */
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { withFolder } from './lsp';
import { compared, grown, milliseconds, percentile, timed, type Row } from './measure';

const RUNS = 11;

export async function benchCheck(graph: Map<string, string>, pages: string[]): Promise<Row[]> {
  const { ours, peer, terms } = await checking(graph, pages, spawnSync('vale', ['--version']).status === 0);
  const tenfold = await checking(graph, Array(10).fill(pages).flat(), false);
  const size = `${pages.length} pages, ${Math.round(Buffer.byteLength(pages.join('')) / 1000)} kB`;
  return [
    compared(`\`check\`, ${size}, ${terms} terms`, ours, peer, 'Vale', 2, milliseconds),
    grown('`check`, 10× the pages', ours, tenfold.ours, milliseconds),
  ];
}

async function checking(graph: Map<string, string>, pages: string[], withVale: boolean) {
  const swaps = [...graph.values()].flatMap((text) => {
    const terms = /^synonyms::(.*)/m.exec(text)?.[1]!.split(',') ?? [];
    return terms.map((term) => [term.trim().replace(/[$^*+?.()|[\]{}\\]/g, '\\$&'), /^# (.*)/m.exec(text)![1]]);
  });
  const rule = { extends: 'substitution', message: 'Use %s instead of %s.', level: 'warning', ignorecase: true };
  const files = new Map([
    ...[...graph].map(([name, text]) => [name, text.replace(/^synonyms::/m, 'avoid::')] as const),
    // Vale stops at front matter that is not valid YAML.
    ...pages.map((text, at) => [`docs/page-${at}.md`, text.replace(/^---\n[^]*?\n---\n/, '')] as const),
    ['.vale.ini', 'StylesPath = styles\n[*.md]\nBasedOnStyles = Team\n'],
    ['styles/Team/Terms.yml', JSON.stringify({ ...rule, swap: Object.fromEntries(swaps) })],
  ]);
  const commands = [[process.execPath, path.resolve('dist/terraphim-agent.js'), 'check', 'docs']];
  if (withVale) commands.push(['vale', '--no-global', '--output=line', 'docs']);

  return withFolder(files, async (root) => {
    const times = commands.map((): number[] => []);
    // In turns, so that both meet the same load.
    for (let run = 0; run < RUNS; run++)
      for (const [at, command] of commands.entries()) times[at]!.push(await timed(() => warn(command, root)));
    const [ours, peer] = times.map((all) => percentile(all, 0.5));
    return { ours: ours!, peer, terms: swaps.length };
  });
}

function warn([program, ...args]: string[], cwd: string): void {
  const env = { ...process.env, XDG_CONFIG_HOME: cwd };
  const { stdout, stderr } = spawnSync(program!, args, { cwd, env, encoding: 'utf8', maxBuffer: Infinity });
  if (!stdout.includes(' instead of ')) throw new Error(`${program} warned of nothing. ${stdout}${stderr}`);
}
