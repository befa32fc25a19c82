import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { runCommand } from '../../server/src/host/run-command';
import { tempFolder, writeFiles } from '../support/server';

function script(source, options = {}) {
  const cwd = tempFolder();
  writeFiles(cwd, { 'script.cjs': source });
  const env = { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, GIVEN: 'yes' };
  return { cwd, done: runCommand('node script.cjs', { cwd, env, timeoutMs: 50_000, ...options }) };
}

test('gives the exit code and both streams, in the environment that it was given', async () => {
  const { done } = script(
    `console.log(process.env.GIVEN, process.env.VITEST); console.error('oh'); process.exitCode = 3`,
  );
  expect(await done).toMatchObject({ ending: 'exited', exitCode: 3, stdout: 'yes undefined\n', stderr: 'oh\n' });
});

test("does not pass on what makes the editor's program run as Node", async () => {
  const { done } = script('console.log(process.env.ELECTRON_RUN_AS_NODE)', {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  expect((await done).stdout).toBe('undefined\n');
});

test('keeps the start and the end of long output', async () => {
  const { done } = script(`process.stdout.write('start' + 'x'.repeat(1e6) + 'end')`, { maxOutputBytes: 12 });
  expect(await done).toMatchObject({
    stdout: 'startx\n[… 999996 bytes left out …]\nxxxend',
    truncated: { stdout: true, stderr: false },
  });
});

test('stops at the time limit', async () => {
  const { done } = script('setInterval(() => {}, 1000)', { timeoutMs: 100 });
  expect(await done).toMatchObject({ ending: 'timed-out', exitCode: undefined });
});

test('an abort ends a grandchild that left the process group', async () => {
  const abort = new AbortController();
  const beat = `setInterval(() => fs.appendFileSync('beats', '.'), 10)`;
  const { cwd, done } = script(
    `require('child_process').spawn(process.execPath, ['-e', "${beat}"], { detached: true, stdio: 'inherit' })`,
    { signal: abort.signal },
  );
  await vi.waitUntil(() => fs.existsSync(`${cwd}/beats`), { timeout: 40_000 });
  abort.abort();
  expect((await done).ending).toBe('aborted');
  const beats = fs.statSync(`${cwd}/beats`).size;
  await new Promise((resolve) => setTimeout(resolve, 200));
  expect(fs.statSync(`${cwd}/beats`).size).toBe(beats);
});
