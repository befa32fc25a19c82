/** `check` over a docs folder beside Vale, each as a whole process, and each told to warn of the same terms. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { withFolder } from './lsp';
import { compared, grown, milliseconds, percentile, timed, type Row } from './measure';

const RUNS = 11;
const OUR_CHECK = [process.execPath, path.resolve('dist/terraphim-agent.js'), 'check'];
const VALE = ['vale', '--no-global', '--output=line'];

const hasVale = () => spawnSync('vale', ['--version']).status === 0;

export async function benchCheck(graph: Map<string, string>, pages: string[]): Promise<Row[]> {
  const { ours, peer, terms } = await checking(graph, pages, hasVale());
  const tenfold = await checking(graph, Array(10).fill(pages).flat(), false);
  const size = `${pages.length} pages, ${Math.round(Buffer.byteLength(pages.join('')) / 1000)} kB`;
  return [
    compared(`\`check\`, ${size}, ${terms} terms`, ours, peer, 'Vale', 2, milliseconds),
    grown('`check`, 10× the pages', ours, tenfold.ours, milliseconds),
  ];
}

/** Both tools get only the style's substitution rules, which are those that Lens reads. One run each, as Vale may take minutes. */
export async function benchValeStyle(style: string, pages: Map<string, string>): Promise<Row> {
  const name = path.basename(style);
  const rules = fs
    .readdirSync(style)
    .filter((file) => file.endsWith('.yml'))
    .map((file): [string, string] => [`styles/${name}/${file}`, fs.readFileSync(path.join(style, file), 'utf8')])
    .filter(([, text]) => /^extends: *substitution/m.test(text));
  const files = new Map([
    ...rules,
    ...[...pages].map(([file, text]) => [`docs/${file}`, text] as const),
    ['.vale.ini', `StylesPath = styles\nMinAlertLevel = suggestion\n[*.md]\nBasedOnStyles = ${name}\n`],
    ['.terraphim/config.json', JSON.stringify({ lens: { glossaries: ['.vale.ini'] } })],
  ]);
  return withFolder(files, async (root) => {
    const run = async (command: string[]) => {
      let alerts = 0;
      return { time: await timed(() => (alerts = warn([...command, 'docs'], root, `${name}.`))), alerts };
    };
    const ours = await run([...OUR_CHECK, '--hints']);
    const peer = hasVale() ? await run(VALE) : undefined;
    const work = `\`check\`, ${pages.size} pages, ${rules.length} rules of ${name}, ${ours.alerts} alerts`;
    return compared(work, ours.time, peer?.time, peer ? `Vale, ${peer.alerts} alerts` : 'Vale', 3, milliseconds);
  });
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
  const commands = [[...OUR_CHECK, 'docs']];
  if (withVale) commands.push([...VALE, 'docs']);

  return withFolder(files, async (root) => {
    const times = commands.map((): number[] => []);
    // In turns, so that both meet the same load.
    for (let run = 0; run < RUNS; run++)
      for (const [at, command] of commands.entries()) times[at]!.push(await timed(() => warn(command, root)));
    const [ours, peer] = times.map((all) => percentile(all, 0.5));
    return { ours: ours!, peer, terms: swaps.length };
  });
}

/** Returns how many lines of the output hold the `sign` of an alert. */
function warn([program, ...args]: string[], cwd: string, sign = ' instead of '): number {
  const env = { ...process.env, XDG_CONFIG_HOME: cwd };
  const { stdout, stderr } = spawnSync(program!, args, { cwd, env, encoding: 'utf8', maxBuffer: Infinity });
  if (!stdout.includes(sign)) throw new Error(`${program} warned of nothing. ${stdout}${stderr}`);
  return stdout.split('\n').filter((line) => line.includes(sign)).length;
}
