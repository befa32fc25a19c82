import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { commands, say } from '../support/scripted-model';
import { storedProject, storedRepository } from './stored';
import { expectAll, keysOf, released } from './surface';

/** What the model does: says a text, asks to run a command, or fails with a status. */
const replyOf = (step) => (step.say ? say(step.say) : step.run ? commands(step.run) : { ...step, body: {} });

/** Runs one recorded command line, among the stored files. */
async function runRecorded({ run: [bin, ...args], input, model = [], files = {}, without = [], inRepository }) {
  const shell = inRepository ? storedRepository() : await storedProject(model.map(replyOf));
  shell.write(files);
  for (const folder of without) fs.rmSync(path.join(shell.root, folder), { recursive: true });
  return shell.run(args, { bin, input });
}

const named = (name) => released(name).map((entry) => [entry.run.join(' '), entry]);

test.each(named('json-output'))('%s prints its keys', async (_, entry) => {
  const { code, stderr, json } = await runRecorded(entry);
  expect(code, stderr).toBe(entry.exit);
  expectAll(entry.keys, keysOf(json()));
});

// A flag that help hides can only be tried. An unknown one would be wrong usage.
test.each([...named('exit-codes'), ...named('hidden-flags')])('%s ends with its code', async (_, entry) => {
  const { code, stderr } = await runRecorded(entry);
  expect(code, stderr).toBe(entry.exit);
});

test("the REPL's commands print their keys", async () => {
  const script = released('repl');
  const input = script.map(({ line }) => line).join('\n');
  const { run } = await storedProject([say('It lists them.')]);
  const { code, stdout, stderr } = await run(['repl', '--json'], { input });
  expect(code, stderr).toBe(0);
  const printed = stdout.split('\n');
  for (const [at, { line, keys }] of script.entries()) expectAll(keys, keysOf(JSON.parse(printed[at])), line);
});

// Windows has no signal that a process can catch.
test.skipIf(process.platform === 'win32')('an interrupted run ends with 130', async () => {
  const interrupt = () => new Promise(() => child.kill('SIGINT'));
  const child = (await storedProject([interrupt])).start(['code', 'run', 'Plan']);
  expect(await once(child, 'close')).toEqual([130, null]);
});
