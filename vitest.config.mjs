import fs from 'node:fs';
import path from 'node:path';
import { defineConfig } from 'vitest/config';
import { fromEngineBundle } from './scripts/support/test-bundles.mjs';

const PATHS = 'test/unit/windows-paths.test.ts';
const WINDOW = 'test/editor/window.test.ts';
const DESKTOP = 'test/editor/host/desktop.test.ts';

/** Tests of crashes, stress, signatures and conformance. Their time goes to starting processes. */
const MANY_PROCESSES = [
  'test/cli/{code-resume,writes}.test.ts',
  'test/evaluate/{reports,faults}.test.ts',
  'test/lsp/faults.test.ts',
  'test/mcp/conformance.test.ts',
];

// A poll's own limit of one second is too short for a busy machine.
const expect = { poll: { timeout: 20_000 } };
const patient = { expect, testTimeout: 180_000, hookTimeout: 300_000 };
const besideEditor = {
  expect,
  isolate: false,
  setupFiles: ['test/support/give-way.ts'],
  testTimeout: 60_000,
  hookTimeout: 60_000,
};

const plugins = [fromEngineBundle()];
const env = { LENS_TEST_THOROUGH: 'true' };

// Projects start in the order of their names. The first is one long file, so the rest run beside it.
const everyday = () => [
  { test: { ...patient, name: 'editor', include: [WINDOW] } },
  // The window above runs the same suite in code-server.
  { test: { ...patient, name: 'editor-desktop', include: process.env.LENS_TEST_HOST === 'desktop' ? [DESKTOP] : [] } },
  {
    plugins,
    test: {
      ...besideEditor,
      name: 'engine',
      include: ['test/**/*.test.ts'],
      exclude: [WINDOW, DESKTOP, PATHS, ...MANY_PROCESSES, 'test/{real,webview}/**'],
    },
  },
  // It pretends to run on Windows, which no other file must see.
  { test: { name: 'paths', include: [PATHS] } },
];

/** What `npm run test:real` runs. */
const thorough = () => [
  // The views in a plain browser page, in more detail than the editor's tests have.
  {
    test: {
      ...besideEditor,
      name: 'browser',
      include: ['test/webview/*.test.ts'],
      alias: {
        vscode: path.join(import.meta.dirname, 'test/webview/support/vscode.ts'),
        // It needs the real editor, and the views' code takes only the protocol from it.
        'vscode-languageclient': 'vscode-languageserver-protocol',
      },
    },
  },
  // The window again, now with its long scenarios.
  { test: { ...patient, env, name: 'editor', include: [WINDOW] } },
  // The commands again, now from the bundle that users get, and the properties with all their cases.
  {
    plugins,
    test: {
      ...besideEditor,
      ...patient,
      env,
      name: 'engine',
      include: ['test/{cli,mcp,released}/*.test.ts', ...MANY_PROCESSES, ...filesThatCountCases()],
    },
  },
  // These need a large outside program.
  { plugins, test: { ...patient, env, name: 'real', include: ['test/real/**/*.test.ts'] } },
];

function filesThatCountCases() {
  const textOf = (file) => fs.readFileSync(path.join(import.meta.dirname, file), 'utf8');
  return fs
    .readdirSync(path.join(import.meta.dirname, 'test'), { recursive: true })
    .map((file) => `test/${file.replaceAll(path.sep, '/')}`)
    .filter((file) => file.endsWith('.test.ts') && !file.startsWith('test/real/'))
    .filter((file) => textOf(file).includes('caseCount('));
}

export default defineConfig(({ mode }) => ({
  test: {
    // One more than two cores need, as a test often waits.
    maxWorkers: 3,
    // The engine makes much short-lived garbage, and a larger young generation collects it less often.
    execArgv: ['--max-semi-space-size=64'],
    globalSetup: ['scripts/support/test-bundles.mjs'],
    projects: mode === 'real' ? thorough() : everyday(),
  },
}));
