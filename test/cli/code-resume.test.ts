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
  calls(['write', { path: 'a.txt', content: 'x' }], ['run', { command: 'echo one >> ran.txt' }]),
  calls(['edit', { path: 'a.txt', old: 'x', new: 'xy' }], ['run', { command: 'echo two >> ran.txt' }]),
  say('Finished'),
];
const byHistory = ({ body }) => TURNS[body.messages.filter(({ role }) => role === 'assistant').length];

/** The start, three replies, the end, and for each of four calls an audit line, a checkpoint and a result. */
const WRITES = 17;
/** Just after a command's checkpoint, where it is not known to have started. */
const BEFORE_COMMAND = { '7 after': 'two\n', '14 after': 'one\n' };
const MOMENTS = Array.from({ length: WRITES }, (_, at) => [`${at + 1} during`, `${at + 1} after`]).flat().slice(1);

test.each(MOMENTS)('killed at write %s, a run goes on and repeats nothing', async (moment) => {
  const agent = await agentWith(byHistory, { 'kill.cjs': KILLER });
  const env = { NODE_OPTIONS: `--require ${agent.root}/kill.cjs`, KILL_AT: moment };
  expect((await agent.run(['code', 'run', 'Work', '--allow', 'echo'], { env })).code).toBeNull();

  const result = (await agent.code('resume')).json();
  expect(result).toMatchObject({ verdict: 'done', answer: 'Finished' });
  expect(agent.read('a.txt')).toBe('xy');
  expect(agent.read('ran.txt')).toBe(BEFORE_COMMAND[moment] ?? 'one\ntwo\n');
  const [written, one, edited, two] = agent.model.results();
  expect([written, edited]).toEqual(['Written.', 'Written.']);
  expect(one).toContain(['7 after', '8 during'].includes(moment) ? 'not run again' : 'Exit code 0');
  expect(two).toContain(['14 after', '15 during'].includes(moment) ? 'not run again' : 'Exit code 0');
  expect(jsonLines(result.transcript).filter(({ type }) => type === 'reply')).toHaveLength(3);
  expect(new Set(jsonLines(result.audit).map(({ call }) => call)).size).toBe(4);
});

test('a second process is kept out, and Ctrl+C stops the command and keeps the run', async () => {
  const agent = await agentWith([commands('echo a >> ran.txt; sleep 100'), say('Finished')]);
  const child = agent.start(['code', 'run', 'Work', '--allow', '*']);
  await expect.poll(() => agent.exists('ran.txt'), { timeout: 20_000 }).toBe(true);
  expect((await agent.code('resume')).stderr).toContain(`Process ${child.pid} is at work on this`);
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).toBe(130);

  expect((await agent.code('resume')).code).toBe(0);
  expect([agent.read('ran.txt'), agent.model.results()]).toEqual(['a\n', [expect.stringContaining('stopped with the run')]]);
});

test('a denied run goes on with a permission, and a finished one only with a message', async () => {
  const agent = await agentWith([commands('echo hi'), say('I need echo.'), commands('echo hi'), say('Hi'), say('Bye')]);
  const { id, verdict, reason } = (await agent.code('run', 'Work')).json();
  expect([verdict, reason]).toEqual(['denied', expect.stringContaining('command-not-allowed')]);
  expect((await agent.code('resume', '--allow', 'echo')).json()).toMatchObject({ id, verdict: 'done' });
  expect((await agent.run(['code', 'resume', id], { cwd: agent.home })).stdout).toBe('Hi\n');
  expect(agent.model.asked()).toHaveLength(4);
  expect((await agent.code('resume', '--message', 'Say bye')).json().answer).toBe('Bye');
  expect((await agent.run(['code', 'resume'], { cwd: agent.home })).stderr).toContain('No run was started in this folder');
});

test('a call that lost a secret on the way to disk is not acted on', async () => {
  const write = calls(['write', { path: 'a.js', content: 'password = "hunter2"' }]);
  const agent = await agentWith([write, say('Finished')], { 'kill.cjs': KILLER });
  await agent.run(['code', 'run', 'Work'], { env: { NODE_OPTIONS: `--require ${agent.root}/kill.cjs`, KILL_AT: '2 after' } });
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
