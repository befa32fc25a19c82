import { defineConfig } from 'vitest/config';

const PATHS = 'test/unit/windows-paths.test.ts';
const inEditor = { testTimeout: 180_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    // One more than two cores need, as a test often waits.
    maxWorkers: 3,
    // Projects start in the order of their names. The first takes longest, so the others run beside it.
    projects: [
      { test: { ...inEditor, name: 'editor', include: ['test/editor/window.test.ts'] } },
      { test: { ...inEditor, name: 'editor-host', include: ['test/editor/host/*.test.ts'] } },
      {
        test: {
          name: 'engine',
          include: ['test/**/*.test.ts'],
          exclude: ['test/editor/{window.test.ts,host/*}', PATHS],
          isolate: false,
          setupFiles: ['test/support/give-way.ts'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      // It pretends to run on Windows, which no other file must see.
      { test: { name: 'paths', include: [PATHS] } },
    ],
  },
});
