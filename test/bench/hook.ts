import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { milliseconds, percentile, type Row } from './measure';

const RUNS = 60;
const RULES = 'templates/rewrite/bun';
const HOOK = [path.resolve('dist/terraphim-agent.js'), 'hook', '--hook-type', 'pre-tool-use', '--rewrite'];
const SETTINGS = {
  '.terraphim/config.json': JSON.stringify({ roles: { Dev: { haystacks: [{ service: 'Ripgrep', location: '.' }] } } }),
  '.terraphim/guard.json': JSON.stringify({ rules: [{ id: 'no_publish', decision: 'block', match: 'npm publish' }] }),
};

/** The whole process, with 20 concepts of which four are rules. */
export function benchHook(graph: Map<string, string>): Row[] {
  const rules = fs.readdirSync(RULES).map((name) => [`kg/${name}`, fs.readFileSync(`${RULES}/${name}`, 'utf8')]);
  const concepts = Object.fromEntries([...rules, ...graph].slice(0, 20));
  const copies = Object.entries(concepts).flatMap(([name, text]) =>
    Array.from({ length: 10 }, (_, copy) => [name.replace('kg/', `kg/${copy}/`), text]),
  );
  return [
    measure('`hook`, 20 concepts', concepts),
    measure('`hook`, with a config and guard rules too', { ...concepts, ...SETTINGS }),
    measure('`hook`, 200 concepts', Object.fromEntries(copies), 20),
  ];
}

function measure(work: string, files: Record<string, string>, target = 1.6): Row {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'lens-bench-'));
  const cwd = path.join(home, 'project');
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    fs.writeFileSync(path.join(cwd, name), text);
  }
  const command = 'cd web && npm install -D react 2>&1 | tail -5';
  const input = JSON.stringify({ hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command }, cwd });
  const time = (args: string[], expected: string): number => {
    const start = performance.now();
    const { stdout, stderr } = spawnSync(process.execPath, args, {
      cwd,
      input,
      env: { HOME: home, USERPROFILE: home },
    });
    if (!stdout.includes(expected)) throw new Error(`The hook did not rewrite the command: ${stdout}${stderr}`);
    return performance.now() - start;
  };
  // In turns, so that a busy moment falls on both.
  const pairs = Array.from({ length: RUNS }, () => [time(HOOK, 'bun add -D react'), time(['-e', '0'], '')]);
  fs.rmSync(home, { recursive: true });
  const [ours, bare] = [0, 1].map((side) =>
    percentile(
      pairs.map((pair) => pair[side]!),
      0.5,
    ),
  ) as [number, number];
  return {
    work,
    ours: milliseconds(ours),
    peer: `${milliseconds(bare)} (node -e 0)`,
    ratio: `${(ours / bare).toFixed(2)}× its time`,
    target: `at most ${target}×`,
    met: ours <= target * bare,
  };
}
