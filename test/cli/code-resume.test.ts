import { once } from 'node:events';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { agentWith, calls, commands, jsonLines, say } from '../support/scripted-model';

/** Preloaded: kills the process itself just before, half-way through or just after its Nth write to a run's log. */
const KILLER = `
const fs = require('fs');
const [nth, moment] = process.env.KILL_AT.split(' ');
const append = fs.appendFileSync;
let count = 0;
fs.appendFileSync = (file, line, options) => {
  if (++count !== Number(nth)) return append(file, line, options);
  append(file, moment === 'after' ? line : line.slice(0, line.length / 2), options);
  process.kill(process.pid, 'SIGKILL');
};
require('module').syncBuiltinESMExports();`;

const TURNS = [
  commands('echo once >> ran.txt'),
  calls(['edit', { path: 'a.txt', old: 'x', new: 'xy' }]),
  say('Finished'),
];
const byHistory = ({ body }) => TURNS[body.messages.filter(({ role }) => role === 'assistant').length];

/** The start; for each call its reply, audit line, checkpoint and result; the last reply; the end. */
const WRITES = 11;
/** A kill during a write stands for any since the write before. Only after a checkpoint does an action lie between. */
const MOMENTS = [
  ...Array.from({ length: WRITES - 1 }, (_, at) => `${at + 2} during`),
  '4 after',
  '8 after',
  '11 after',
];

test.each(MOMENTS)('killed at write %s, a run goes on and repeats nothing', async (moment) => {
  const agent = await agentWith(byHistory, { 'kill.cjs': KILLER, 'a.txt': 'x', 'ran.txt': '' });
  const env = { NODE_OPTIONS: `--require ${agent.root}/kill.cjs`, KILL_AT: moment };
  expect((await agent.spawn(['code', 'run', 'Work', '--allow', 'echo'], { env })).code).toBeNull();

  const result = (await agent.code('resume')).json();
  expect(result).toMatchObject({ verdict: 'done', answer: 'Finished' });
  expect(agent.read('a.txt')).toBe('xy');
  // Just after its checkpoint, nobody can know whether the command started. The model is told so.
  expect(agent.read('ran.txt')).toBe(moment === '4 after' ? '' : 'once\n');
  expect(agent.model.results()).toEqual([
    expect.stringContaining(['4 after', '5 during'].includes(moment) ? 'not run again' : 'Exit code 0'),
    'Written.',
  ]);
  expect(jsonLines(result.transcript).filter(({ type }) => type === 'reply')).toHaveLength(3);
  expect(new Set(jsonLines(result.audit).map(({ call }) => call)).size).toBe(2);
});

test('killed while a command runs, it does the calls after that one', async () => {
  const untilOrphaned = 'echo once >> ran.txt; while echo .; do sleep 0.05; done';
  const agent = await agentWith([commands(untilOrphaned, 'echo next >> ran.txt'), say('Finished')]);
  const child = agent.start(['code', 'run', 'Work', '--allow', '*']);
  await expect.poll(() => agent.exists('ran.txt') && agent.read('ran.txt'), { timeout: 20_000 }).toBe('once\n');
  child.kill('SIGKILL');
  await once(child, 'exit');

  expect((await agent.code('resume')).code).toBe(0);
  expect(agent.read('ran.txt')).toBe('once\nnext\n');
  expect(agent.model.results()).toEqual([expect.stringContaining('not run again'), 'Exit code 0.']);
});

test('a second process is kept out, and Ctrl+C stops the command and keeps the run', async () => {
  const agent = await agentWith([commands('echo a >> ran.txt; sleep 100'), say('Finished')]);
  const child = agent.start(['code', 'run', 'Work', '--allow', '*']);
  await expect.poll(() => agent.exists('ran.txt') && agent.read('ran.txt'), { timeout: 20_000 }).toBe('a\n');
  expect((await agent.code('resume')).stderr).toContain(`Process ${child.pid} is already working on this`);
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).toBe(130);

  expect((await agent.code('resume')).code).toBe(0);
  expect([agent.read('ran.txt'), agent.model.results()]).toEqual([
    'a\n',
    [expect.stringContaining('stopped with the run')],
  ]);
});

test('a denied run goes on with a permission, and a finished one only with a message', async () => {
  const agent = await agentWith([commands('echo hi'), say('I need echo.'), commands('echo hi'), say('Hi'), say('Bye')]);
  const { id, verdict, reason } = (await agent.code('run', 'Work')).json();
  expect([verdict, reason]).toEqual(['denied', expect.stringContaining('command-not-allowed')]);
  expect((await agent.code('resume', '--allow', 'echo')).json()).toMatchObject({ id, verdict: 'done' });
  expect((await agent.run(['code', 'resume', id], { cwd: agent.home })).stdout).toBe('Hi\n');
  expect(agent.model.asked()).toHaveLength(4);
  expect((await agent.code('resume', '--message', 'Say bye')).json().answer).toBe('Bye');
  expect((await agent.run(['code', 'resume'], { cwd: agent.home })).stderr).toContain(
    'No run was started in this folder',
  );
});

test('a call that lost a secret on the way to disk is not acted on', async () => {
  const write = calls(['write', { path: 'a.js', content: 'password = "hunter2"' }]);
  const agent = await agentWith([write, say('Finished')], { 'kill.cjs': KILLER });
  await agent.spawn(['code', 'run', 'Work'], {
    env: { NODE_OPTIONS: `--require ${agent.root}/kill.cjs`, KILL_AT: '2 after' },
  });
  await agent.code('resume');
  expect([agent.exists('a.js'), agent.model.results()]).toEqual([false, [expect.stringContaining('Not done')]]);
});

test('a newer or damaged transcript is refused, and left as it is', async () => {
  const agent = await agentWith([say('Finished')]);
  const { transcript } = (await agent.code('run', 'Work')).json();
  const text = fs.readFileSync(transcript, 'utf8');
  for (const [changed, cause] of [
    [text.replace('"version":1', '"version":2'), 'needs a newer Terraphim Lens'],
    [text.replace('{"type":"reply"', '{'), 'is damaged on line 2'],
  ]) {
    fs.writeFileSync(transcript, changed);
    expect(await agent.code('resume')).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
    expect(fs.readFileSync(transcript, 'utf8')).toBe(changed);
  }
});
