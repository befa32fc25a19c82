// npm test and npm run test:real: install, build and run the tests.
// Arguments go to Vitest: `npm test -- lsp/hover -t plural`.
import fs from 'node:fs';
import path from 'node:path';
import { findChromium } from './support/chromium.mjs';
import { findCodeServer, HOW_TO_GET_CODE_SERVER } from './support/code-server.mjs';
import { installPackages, messageOf, npm, ROOT } from './support/programs.mjs';

/** @typedef {import('vitest/node').TestSpecification} TestFile */

const RESULTS = path.join(ROOT, 'test-results');

const { passed, failed } = await runTests(process.argv.slice(2)).catch((/** @type {unknown} */ error) => {
  console.error(messageOf(error));
  return { passed: 0, failed: 1 };
});
console.log(`${passed} passed, ${failed} failed`);
process.exit(failed > 0 ? 1 : 0);

/**
 * @param {string[]} args
 * @returns {Promise<{ passed: number, failed: number }>}
 */
async function runTests(args) {
  installPackages();
  fs.rmSync(RESULTS, { recursive: true, force: true });
  fs.mkdirSync(RESULTS);

  // Imported only now, since it may just have been installed.
  const { createVitest, parseCLI } = await import('vitest/node');
  const { filter, options } = parseCLI(['vitest', 'run', ...args]);
  // `createVitest` takes `--exclude` as `cliExclude`, which adds to the config's list and does not replace it.
  const { exclude, ...others } = options;
  const reports = { reporters: ['default', 'json'], outputFile: { json: path.join(RESULTS, 'report.json') } };
  const vitest = await createVitest('test', {
    ...reports,
    ...others,
    cliExclude: exclude && [exclude].flat(),
    root: ROOT,
    watch: false,
  });
  try {
    const picked = await vitest.getRelevantTestSpecifications(filter);
    if (picked.length === 0) throw new Error(`No test file matches: ${args.join(' ')}`);
    const { files, lack } = await runnableFiles(picked);
    if (lack && (process.env.CI || files.length === 0)) throw new Error(lack);

    // The editor's tests run what users install.
    npm('run', '--silent', files.some(isIn('editor')) ? 'package' : 'build');
    await vitest.standalone();
    const outcome = await vitest.runTestSpecifications(files, filter.length === 0);
    if (lack) console.error(`NOT RUN: ${lack}`);
    return tally(outcome);
  } finally {
    await vitest.close();
  }
}

/**
 * Installs Chromium and code-server, if these files need them. `lack` says what is still missing, and how to get it.
 * @param {TestFile[]} picked
 * @returns {Promise<{ files: TestFile[], lack?: string }>}
 */
async function runnableFiles(picked) {
  const without = (/** @type {string[]} */ ...projects) => picked.filter((file) => !isIn(...projects)(file));
  try {
    if (picked.some(isIn('editor', 'browser'))) findChromium();
  } catch (error) {
    return { files: without('editor', 'browser'), lack: messageOf(error) };
  }
  if (!picked.some(isIn('editor')) || findCodeServer()) return { files: picked };
  return { files: without('editor'), lack: `The editor tests need code-server. ${HOW_TO_GET_CODE_SERVER}` };
}

/**
 * @param {...string} projects
 * @returns {(file: TestFile) => boolean}
 */
function isIn(...projects) {
  return ({ project }) => projects.includes(project.name);
}

/**
 * @param {import('vitest/node').TestRunResult} outcome
 * @returns {{ passed: number, failed: number }}
 */
function tally({ testModules, unhandledErrors }) {
  let [passed, failed] = [0, unhandledErrors.length];
  for (const file of testModules) {
    passed += [...file.children.allTests('passed')].length;
    // A file that cannot load or start its editor fails, though none of its tests does.
    failed += [...file.children.allTests('failed')].length || Number(file.state() === 'failed');
  }
  if (passed + failed === 0) throw new Error('No test ran.');
  return { passed, failed };
}
