import { build } from 'esbuild';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { droppedIfUnused, withoutUnusedTables, wordListsAsText } from './scripts/support/bundler-plugins.mjs';

const BINS = 'server/src/cli/bin';

/** @satisfies {import('esbuild').BuildOptions} */
const shared = { bundle: true, minify: true, sourcemap: 'linked', outdir: 'dist', logLevel: 'warning', metafile: true };

/** @satisfies {import('esbuild').BuildOptions} */
const forNode = { ...shared, platform: 'node', target: 'node20', external: ['vscode', '@vscode/ripgrep'] };

rmSync('dist', { recursive: true, force: true });
const bundles = await Promise.all([
  build({ ...forNode, entryPoints: { extension: 'client/src/extension.ts' }, format: 'cjs' }),
  // The hook runs before each of an agent's commands, so it is one small script.
  build({
    ...forNode,
    entryPoints: { 'terraphim-agent': 'server/src/cli/launcher.ts', hook: 'server/src/cli/hook/quick.ts' },
    format: 'cjs',
    mainFields: ['module', 'main'],
    plugins: [droppedIfUnused(/^(?:write-file-atomic|vscode-uri)$/)],
  }),
  // In pieces, so that a command loads only its own code.
  build({
    ...forNode,
    entryPoints: [
      ...readdirSync(BINS).map((file) => ({ in: `${BINS}/${file}`, out: file.replace(/\.ts$/, '') })),
      { in: 'server/src/workspace/search/worker.ts', out: 'search-worker' },
    ],
    format: 'esm',
    splitting: true,
    outExtension: { '.js': '.mjs' },
    // For the bundled CommonJS libraries.
    banner: { js: "const require=process.getBuiltinModule('module').createRequire(import.meta.url);" },
    define: { __filename: 'import.meta.filename' },
    // jsonc-parser's `main` is a UMD build that cannot be bundled.
    mainFields: ['module', 'main'],
    plugins: [wordListsAsText(), withoutUnusedTables()],
  }),
  build({
    ...shared,
    entryPoints: { 'search-view': 'client/webview/search/main.tsx', 'graph-view': 'client/webview/graph/main.tsx' },
    target: 'chrome132',
    format: 'iife',
    loader: { '.ttf': 'file' },
  }),
]);
writeNotices(bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs)));
await writeConfigSchema();

/**
 * The licences of what is bundled ask to be passed on with it.
 * @param {string[]} inputs
 */
function writeNotices(inputs) {
  const packages = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  const notices = [...packages].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|copyright)/i.test(file));
    return [`${name} ${version} (${license})`, ...files.map((file) => readFileSync(`${folder}/${file}`, 'utf8'))].join(
      '\n\n',
    );
  });
  writeFileSync('dist/third-party-notices.txt', notices.join(`\n\n${'-'.repeat(80)}\n\n`));
}

async function writeConfigSchema() {
  const { outputFiles } = await build({
    entryPoints: ['server/src/workspace/config/schema.ts'],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const { configJsonSchema } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`);
  writeFileSync('dist/config.schema.json', JSON.stringify(configJsonSchema(), null, 2));
}
