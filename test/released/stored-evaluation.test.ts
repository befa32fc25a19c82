import { expect, test } from 'vitest';
import { storedIn, storedRepository } from './stored';

const results = storedIn('evaluate/untracked/dot-eval');
const report = JSON.parse(results['verdict-report.json']);

/** The report but for its time, and its rationale, which is prose. */
const findings = { ...report, created_at: expect.any(String), rationale: expect.any(String) };

test('the manifest, the role and the baseline give the report that they gave', async () => {
  const args = ['evaluate', '--mode', 'candidate', '--candidate', 'HEAD', '--agent', 'scripted', '--json'];
  const { json, stderr } = await storedRepository().run(args);
  expect(stderr).toBe('');
  expect(json()).toMatchObject(findings);
});

test('the signed reports verify, in the history too', async () => {
  const { run } = storedRepository();
  const past = Object.keys(results).find((name) => /^history\/.*\.json$/.test(name));
  const verify = async (...file) => (await run(['evaluate', 'verify', ...file, '--key', 'key.pub', '--json'])).json();
  expect(await verify()).toMatchObject({ verified: true, files: { length: 2 } });
  expect(await verify(`.eval/${past}`)).toMatchObject({ verified: true });
});

test('the manifest that init wrote runs the tests, and the new chart holds the past run', async () => {
  const { run, read } = storedRepository();
  const args = ['evaluate', '--manifest', 'starter.yaml', '--baseline', 'HEAD', '--candidate', 'HEAD', '--json'];
  const { json, stderr } = await run(args);
  expect(stderr).toBe('');
  expect(json().metrics[0]).toMatchObject({ metric_id: 'tests', value_after: 0, tests: { ran_after: 2 } });
  expect(read('.eval/history.html')).not.toBe(results['history.html']);
  expect(read('.eval/history.html')).toContain(report.rationale);
});
