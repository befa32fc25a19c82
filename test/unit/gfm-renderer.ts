/** Under Vitest, micromark resolves to its development build, whose checks and logging take most of its time. */
import { buildSync } from 'esbuild';
import { runInThisContext } from 'node:vm';

const { outputFiles } = buildSync({
  stdin: {
    contents: `export * from 'micromark'; export * from 'micromark-extension-gfm';`,
    resolveDir: import.meta.dirname,
  },
  bundle: true,
  platform: 'node',
  format: 'iife',
  globalName: 'built',
  write: false,
});
const { micromark, gfm, gfmHtml } = runInThisContext(`(() => { ${outputFiles[0].text}; return built; })()`);

const OPTIONS = { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] };

export const renderGfm = (text) => micromark(text, OPTIONS);
