import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { tempFolder } from '../support/server';
import { CANNED_FIX, cannedShop } from './canned';
import { FIXED, gitIn, MANIFEST, repository, shopFiles } from './project';

/** Every file outside the output folder, git's own too. */
const everyFile = (root) =>
  fs
    .readdirSync(root, { recursive: true })
    .filter((name) => !name.startsWith('.eval') && fs.statSync(path.join(root, name)).isFile())
    .map((name) => [name, fs.readFileSync(path.join(root, name), 'base64')]);

/** Hangs on the candidate, and says which process does. */
function hanging(timeout_seconds) {
  const pidFile = path.join(tempFolder(), 'pid');
  const project = repository(
    {
      'wait.js': '',
      [MANIFEST]: JSON.stringify({
        metrics: [{ id: 'wait', command: 'node wait.js', format: 'exit-code', timeout_seconds }],
      }),
    },
    { PID_FILE: pidFile },
  );
  project.write({
    'wait.js': `require('fs').writeFileSync(process.env.PID_FILE, '' + process.pid); setTimeout(() => {}, 60_000);`,
  });
  const isRunning = () => {
    try {
      const pid = Number(fs.readFileSync(pidFile, 'utf8'));
      // A container's first process may leave a dead one unreaped.
      if (process.platform === 'linux') return pid > 0 && !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
      return pid > 0 && process.kill(pid, 0);
    } catch {
      return false;
    }
  };
  return { ...project, isRunning };
}

test("compares the working tree with its merge base, and touches nothing of the user's", async () => {
  const { git, commit, write, judge, root, leftBehind } = repository(cannedShop());
  const base = git('rev-parse', 'HEAD');
  commit({ 'later.md': 'On main.' });
  git('checkout', '--quiet', '-b', 'work', base);
  commit({ 'notes.md': 'Committed.' });
  write({ 'staged.md': 'Staged.' });
  git('add', 'staged.md');
  write({ ...CANNED_FIX, 'new.js': '// TODO: untracked\n' });
  const [status, files] = [git('status', '--short'), everyFile(root)];
  const report = await judge();
  expect(report).toMatchObject({ verdict: 'Improved', baseline: { commit: base }, candidate: { ref: 'working tree' } });
  expect(report.rationale).toContain('[todos] 0 → 1');
  expect(everyFile(root)).toEqual(files);
  expect(git('status', '--short')).toBe(status);
  expect(leftBehind()).toEqual([]);
});

test.each([
  ['an unknown ref', {}, ['--candidate', 'nope'], 'no commit, branch or tag “nope”'],
  ['a ref that looks like a flag', {}, ['--baseline=--output=x'], 'no commit, branch or tag'],
  [
    'a missing baseline',
    {},
    ['--mode', 'candidate'],
    'holds no baseline. Run `terraphim-agent evaluate --mode baseline` first',
  ],
  ['a missing manifest', {}, ['--manifest', 'gone.yaml'], 'gone.yaml does not exist'],
  ['bad YAML', { [MANIFEST]: 'metrics: [' }, [], `${MANIFEST} in the baseline cannot be parsed`],
  ['a misspelt key', { [MANIFEST]: 'metrcs: []' }, [], '"metrcs"'],
  ['a wrong format', { [MANIFEST]: 'metrics: { id: a, command: b, format: tap }' }, [], 'metrics.0.format'],
  ['a newer manifest', { [MANIFEST]: 'version: 2' }, [], 'newer Terraphim Lens'],
  ['deep nesting', { [MANIFEST]: '['.repeat(50_000) }, [], 'nested too deeply'],
  ['an unknown role', { [MANIFEST]: 'roles: chef' }, [], 'not one of code-reviewer'],
  ['a bad key', {}, ['--sign', 'cart.js'], 'not an Ed25519 private key'],
  ['a bucket without keys', {}, ['--store', 's3://team'], 'AWS_ACCESS_KEY_ID'],
])('%s gets one line, and leaves nothing behind', async (_, files, flags, cause) => {
  const { run, exists, leftBehind } = repository({ ...shopFiles(), ...files });
  const { stderr, code } = await run(['evaluate', ...flags]);
  expect(stderr).toMatch(/^Error: .*\n$/);
  expect(stderr).toContain(cause);
  expect([code, exists('.eval'), leftBehind()]).toEqual([1, false, []]);
});

test('a shallow clone is told to fetch', async () => {
  const origin = repository();
  origin.branches({ work: FIXED });
  const clone = terminal();
  gitIn(clone.root)('clone', '--quiet', '--depth=1', '--branch=work', `file://${origin.root}`, '.');
  for (const flags of [[], ['--baseline', 'HEAD~1']])
    expect(await clone.run(['evaluate', ...flags])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('git fetch --unshallow'),
    });
  expect(fs.existsSync(path.join(clone.root, '.eval'))).toBe(false);
});

test('a hanging metric is stopped at its limit, and is a regression', async () => {
  const { judge, isRunning, leftBehind } = hanging(3);
  expect(await judge()).toMatchObject({ verdict: 'Degraded', rationale: expect.stringContaining('time limit of 3 s') });
  expect([isRunning(), leftBehind()]).toEqual([false, []]);
});

test.skipIf(process.platform === 'win32')('an interrupt ends the commands, and leaves nothing', async () => {
  const { start, isRunning, leftBehind, exists, root } = hanging(60);
  const files = everyFile(root);
  const child = start(['evaluate']);
  await expect.poll(isRunning, { timeout: 30_000 }).toBe(true);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
  expect([isRunning(), leftBehind(), exists('.eval'), everyFile(root)]).toEqual([false, [], false, files]);
});
