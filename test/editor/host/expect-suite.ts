import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { ROOT } from '../../../scripts/support/programs.mjs';
import { bundleForEditor } from '../support/driver';

// Inside the extension's folder, so that the suite finds Mocha.
const SUITE = path.join(ROOT, 'test-results/host-suite.js');
const REPORT = path.join(ROOT, 'test-results/host-report.json');

/** `runInEditor` has an editor load the bundled suite, and call its `run`. */
export async function expectSuiteToPass(runInEditor: (suite: string) => Promise<unknown>) {
  await bundleForEditor(path.join(import.meta.dirname, 'run-suite.ts'), SUITE);
  fs.rmSync(REPORT, { force: true });
  await runInEditor(SUITE);
  const { passed, failed } = JSON.parse(fs.readFileSync(REPORT, 'utf8'));
  console.log(passed.map((title) => `✓ ${title}`).join('\n'));
  expect(failed).toEqual([]);
  expect(passed).not.toEqual([]);
}
