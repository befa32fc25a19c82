import { build } from 'esbuild';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

/** @type {import('esbuild').BuildOptions} */
const shared = { bundle: true, minify: true, sourcemap: 'linked', outdir: 'dist', logLevel: 'warning', metafile: true };

/** @param {Record<string, string>} entries */
const present = (entries) => Object.fromEntries(Object.entries(entries).filter(([, file]) => existsSync(file)));

const results = await Promise.all([
  build({
    ...shared,
    entryPoints: present({
      extension: 'client/src/extension.ts',
      'terraphim-agent': 'server/src/cli/main.ts',
      'search-worker': 'server/src/workspace/search/worker.ts',
    }),
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    // jsonc-parser's `main` is a UMD build that cannot be bundled.
    mainFields: ['module', 'main'],
    external: ['vscode', '@vscode/ripgrep'],
  }),
  build({
    ...shared,
    entryPoints: present({
      'search-view': 'client/webview/search/main.tsx',
      'graph-view': 'client/webview/graph/main.tsx',
    }),
    target: 'chrome132',
    format: 'iife',
    loader: { '.ttf': 'file' },
  }),
]);
