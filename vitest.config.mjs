import { defineConfig } from 'vitest/config';

// One editor at a time, after the engine's tests: each takes a whole core.
const inEditor = { testTimeout: 180_000, hookTimeout: 300_000, fileParallelism: false };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: 'engine',
          include: ['test/**/*.test.ts'],
          exclude: ['test/editor/**'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          ...inEditor,
          name: 'editor',
          include: ['test/editor/*.test.ts'],
          globalSetup: 'test/editor/support/global-setup.ts',
          sequence: { groupOrder: 1 },
        },
      },
      { test: { ...inEditor, name: 'host', include: ['test/editor/host/*.test.ts'], sequence: { groupOrder: 2 } } },
    ],
  },
});
