import path from 'node:path';
import { defineConfig } from 'vitest/config';

const PATHS = 'test/unit/windows-paths.test.ts';
const WINDOW = 'test/editor/window.test.ts';
const DESKTOP = 'test/editor/host/desktop.test.ts';

const patient = { testTimeout: 180_000, hookTimeout: 300_000 };
const besideEditor = {
  isolate: false,
  setupFiles: ['test/support/give-way.ts'],
  testTimeout: 60_000,
  hookTimeout: 60_000,
};

// Projects start in the order of their names. The first takes longest, so the others run beside it.
const EVERYDAY = [
  { test: { ...patient, name: 'editor', include: [WINDOW] } },
  // The window above runs the same suite in code-server.
  { test: { ...patient, name: 'editor-desktop', include: process.env.LENS_TEST_HOST === 'desktop' ? [DESKTOP] : [] } },
  {
    test: {
      ...besideEditor,
      name: 'engine',
      include: ['test/**/*.test.ts'],
      exclude: [WINDOW, DESKTOP, PATHS, 'test/{real,webview}/**'],
    },
  },
  // It pretends to run on Windows, which no other file must see.
  { test: { name: 'paths', include: [PATHS] } },
  {
    test: {
      ...besideEditor,
      name: 'webview',
      include: ['test/webview/*.test.ts'],
      alias: {
        vscode: path.join(import.meta.dirname, 'test/webview/support/vscode.ts'),
        // It needs the real editor, and the views' code takes only the protocol from it.
        'vscode-languageclient': 'vscode-languageserver-protocol',
      },
    },
  },
];

/** The suites that need a large outside program, which `npm run test:real` runs. */
const REAL = [{ test: { ...patient, name: 'real', include: ['test/real/**/*.test.ts'] } }];

export default defineConfig(({ mode }) => ({
  test: {
    // One more than two cores need, as a test often waits.
    maxWorkers: 3,
    projects: mode === 'real' ? REAL : EVERYDAY,
  },
}));
