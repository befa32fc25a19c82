import fs from 'node:fs';
import path from 'node:path';
import { defineConfig } from 'vitest/config';
import { fromEngineBundle } from './scripts/support/test-bundles.mjs';

const PATHS = 'test/unit/windows-paths.test.ts';
const WINDOW = 'test/editor/window.test.ts';
const DESKTOP = 'test/editor/host/desktop.test.ts';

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

// Projects start in the order of their names. The first two are one long file each, so the rest run beside them.
const everyday = () => [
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
  { test: { ...patient, name: 'editor', include: [WINDOW] } },
  // The window above runs the same suite in code-server.
  { test: { ...patient, name: 'editor-desktop', include: process.env.LENS_TEST_HOST === 'desktop' ? [DESKTOP] : [] } },
  {
    plugins,
    test: {
      ...besideEditor,
      name: 'engine',
      include: ['test/**/*.test.ts'],
      exclude: [WINDOW, DESKTOP, PATHS, 'test/{real,webview}/**'],
    },
  },
  // It pretends to run on Windows, which no other file must see.
  { test: { name: 'paths', include: [PATHS] } },
];

/** What `npm run test:real` runs. */
const thorough = () => [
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
      include: ['test/{cli,mcp,released}/*.test.ts', ...filesThatCountCases()],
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
    globalSetup: ['scripts/support/test-bundles.mjs'],
    projects: mode === 'real' ? thorough() : everyday(),
  },
}));
