import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findCodeServer } from '../../../scripts/support/code-server.mjs';
import { ROOT } from '../../../scripts/support/programs.mjs';
import { tempFolder } from '../../support/server';
import { GLOSSARY } from '../support/glossary';
import { launch } from '../support/launch';

// Inside the extension's folder, so that the suite gets the extension's own API and finds Mocha.
const SUITE = path.join(ROOT, 'test-results/host-suite.js');

test('the extension-host suite passes', { timeout: 600_000 }, async () => {
  const root = tempFolder({
    ...Object.fromEntries(Object.entries(GLOSSARY).map(([name, text]) => [`shop/${name}`, text])),
    'shop/notes.md': 'Send the chit to the keeper.\n',
    'zoo/kg/zookeeper.md': '# Zookeeper\n\nWho feeds the animals.\n\navoid:: keeper\n',
    'zoo/notes.md': 'Send the chit to the keeper.\n',
    'both.code-workspace': JSON.stringify({ folders: [{ path: 'shop' }] }),
  });
  await build({
    entryPoints: [path.join(import.meta.dirname, 'run-suite.ts')],
    outfile: SUITE,
    bundle: true,
    platform: 'node',
    external: ['vscode', 'mocha'],
  });

  const report = path.join(root, 'report.json');
  const run = process.env.LENS_TEST_HOST === 'desktop' || !findCodeServer() ? inDesktop : inCodeServer;
  await run(path.join(root, 'both.code-workspace'), { LENS_TEST_REPORT: report });

  const { passed, failed } = JSON.parse(fs.readFileSync(report, 'utf8'));
  console.log(passed.map((title) => `✓ ${title}`).join('\n'));
  expect(failed).toEqual([]);
  expect(passed).not.toEqual([]);
});

async function inDesktop(workspace, env) {
  const profile = tempFolder();
  await runTests({
    extensionDevelopmentPath: ROOT,
    extensionTestsPath: SUITE,
    extensionTestsEnv: { ...env, XDG_CONFIG_HOME: profile },
    launchArgs: [workspace, '--disable-extensions', `--user-data-dir=${profile}`],
  });
}

async function inCodeServer(workspace, env) {
  const { page, visit, stop } = await launch({ env });
  onTestFinished(stop);
  // The web workbench calls this global when a suite ends.
  let onExit;
  const exited = new Promise((resolve) => (onExit = resolve));
  await page.exposeFunction('codeAutomationExit', onExit);
  await visit({ workspace }, { extensionDevelopmentPath: ROOT, extensionTestsPath: SUITE });
  expect(await exited, 'the exit code of the suite').toBe(0);
}
