// npm test: installs, builds and runs every test. Arguments go to Vitest: `npm test -- lsp/hover -t plural`.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { findCodeServer, HOW_TO_GET_CODE_SERVER } from './support/code-server.mjs';
import { installPackages, messageOf, npm, ROOT } from './support/programs.mjs';

const VITEST = path.join(ROOT, 'node_modules/vitest/vitest.mjs');
const RESULTS = path.join(ROOT, 'test-results');

const { passed, failed } = await runTests(process.argv.slice(2)).catch((/** @type {unknown} */ error) => {
  console.error(messageOf(error));
  return { passed: 0, failed: 1 };
});
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;

/**
 * @param {string[]} args
 * @returns {Promise<{ passed: number, failed: number }>}
 */
async function runTests(args) {
  installPackages();
  fs.rmSync(RESULTS, { recursive: true, force: true });
  fs.mkdirSync(RESULTS);

  const files = pickedFiles(args);
  const inBrowser = files.filter(({ projectName }) => projectName === 'editor').map(({ file }) => file);
  const lack = inBrowser.length > 0 ? await whatBrowserTestsLack() : undefined;
  if (lack && (process.env.CI || inBrowser.length === files.length)) throw new Error(lack);

  // The editor's tests run what users install.
  npm('run', '--silent', inBrowser.length > 0 ? 'package' : 'build');
  let results = run([...args, ...(lack ? ['--project=!editor'] : [])]);
  if (lack) console.error(`NOT RUN: the editor tests. ${lack}`);

  // A real editor can lose a click to a window that takes the focus. In CI, such a file gets one more try, aloud.
  const failing = results.filter(({ failed }) => failed > 0).map(({ file }) => file);
  if (process.env.CI && failing.length > 0 && failing.every((file) => inBrowser.includes(file))) {
    console.error(`SECOND TRY: ${failing.join(', ')}`);
    results = [...results.filter(({ failed }) => failed === 0), ...run(failing)];
  }
  const total = (/** @type {'passed' | 'failed'} */ key) => results.reduce((sum, result) => sum + result[key], 0);
  if (total('passed') + total('failed') === 0) throw new Error('No test ran.');
  return { passed: total('passed'), failed: total('failed') };
}

/**
 * @param {string[]} args
 * @returns {{ file: string, projectName: string }[]}
 */
function pickedFiles(args) {
  const list = path.join(RESULTS, 'files.json');
  vitest('list', ...args, '--filesOnly', `--json=${list}`);
  const files = fs.existsSync(list) ? JSON.parse(fs.readFileSync(list, 'utf8')) : [];
  if (files.length === 0) throw new Error(`No test file matches: ${args.join(' ')}`);
  return files;
}

/**
 * Installs code-server and Chromium if they are missing.
 * @returns {Promise<string | undefined>} What is still missing, and how to get it.
 */
async function whatBrowserTestsLack() {
  if (!findCodeServer()) return `The editor tests need code-server. ${HOW_TO_GET_CODE_SERVER}`;
  const { findChromium } = await import('./support/chromium.mjs');
  try {
    findChromium();
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/**
 * @param {string[]} args
 * @returns {{ file: string, passed: number, failed: number }[]}
 */
function run(args) {
  const report = path.join(RESULTS, 'report.json');
  fs.rmSync(report, { force: true });
  const { status } = vitest('run', ...args, '--reporter=default', '--reporter=json', `--outputFile.json=${report}`);
  if (!fs.existsSync(report)) throw new Error('Vitest ended without a report.');
  /** @type {{ testResults: { name: string, status: string, assertionResults: { status: string }[] }[] }} */
  const { testResults } = JSON.parse(fs.readFileSync(report, 'utf8'));
  const results = testResults.map(({ name, status, assertionResults }) => {
    const count = (/** @type {string} */ wanted) => assertionResults.filter((test) => test.status === wanted).length;
    // A file that cannot load or start its editor fails, though none of its tests does.
    return { file: name, passed: count('passed'), failed: count('failed') || Number(status === 'failed') };
  });
  const failedOutsideTests = status !== 0 && results.every(({ failed }) => failed === 0);
  return failedOutsideTests ? [...results, { file: '', passed: 0, failed: 1 }] : results;
}

/**
 * @param {...string} args
 * @returns {{ status: number | null }}
 */
function vitest(...args) {
  return spawnSync(process.execPath, [VITEST, ...args], { cwd: ROOT, stdio: 'inherit' });
}
