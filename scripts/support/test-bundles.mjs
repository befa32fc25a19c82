// The server's code as the tests run it. Vitest would transform its modules one by one, and turn each use of an import
// into a call, so esbuild makes two bundles instead. `engine` has every module, for the tests that import one.
// `program` has the commands, and takes the pure core from `engine`.
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { parseAst } from 'vitest/node';
import { withoutUnusedTables } from './bundler-plugins.mjs';
import { ROOT } from './programs.mjs';
import { ENGINE_BUNDLE, IN_ENGINE, PROGRAM_BUNDLE } from './test-bundle-names.mjs';

const SOURCE = path.join(ROOT, 'server/src');
const EXTERNAL = ['@vscode/ripgrep', '#built/*', 'undici'];

/** @satisfies {import('esbuild').BuildOptions} */
const OPTIONS = {
  bundle: true,
  platform: 'node',
  mainFields: ['module', 'main'],
  supported: { 'dynamic-import': false },
  define: { 'import.meta.dirname': JSON.stringify(path.join(ROOT, 'dist')) },
  logLevel: 'warning',
};

/**
 * Vitest's global set-up.
 * @returns {Promise<void>}
 */
export async function setup() {
  await Promise.all([bundleEngine(), bundleProgram()]);
}

/**
 * A test that imports a module of the server gets it from `engine`.
 * @returns {import('vitest/config').Plugin}
 */
export function fromEngineBundle() {
  return {
    name: 'from-engine-bundle',
    enforce: 'pre',
    async load(file) {
      if (!file.endsWith('.ts') || nameOf(file).startsWith('..')) return undefined;
      const { metafile } = await build({ entryPoints: [file], format: 'esm', metafile: true, write: false });
      const names = Object.values(metafile.outputs).flatMap(({ exports }) => exports);
      return `import { createRequire } from 'node:module';
        const engine = createRequire(import.meta.url)(${JSON.stringify(ENGINE_BUNDLE)});
        export const { ${names.join(', ')} } = engine[${JSON.stringify(nameOf(file))}]();`;
    },
  };
}

/**
 * The bundle exports a function for each module, which sets that module up and returns its exports.
 * @returns {Promise<unknown>}
 */
function bundleEngine() {
  const loaders = fs
    .readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.d.ts'))
    .map((file) => path.join(SOURCE, file))
    .map((file) => `exports[${JSON.stringify(nameOf(file))}] = () => require(${JSON.stringify(file)});`);
  return build({
    ...OPTIONS,
    stdin: { contents: loaders.join('\n'), resolveDir: SOURCE },
    outfile: ENGINE_BUNDLE,
    // A test makes the connection that it gives to the server, and both must use the same error classes.
    external: [...EXTERNAL, 'vscode-languageserver', 'vscode-languageserver-protocol'],
    plugins: [withoutUnusedTables()],
    sourcemap: true,
    sourcesContent: false,
  });
}

/** @returns {Promise<unknown>} */
function bundleProgram() {
  return build({
    ...OPTIONS,
    entryPoints: [path.join(SOURCE, 'cli/start/program.ts')],
    outfile: PROGRAM_BUNDLE,
    external: EXTERNAL,
    plugins: [coreFromEngine(), declaringVariables(), withoutUnusedTables()],
  });
}

/** @returns {import('esbuild').Plugin} */
function coreFromEngine() {
  return {
    name: 'core-from-engine',
    setup: (bundler) =>
      bundler.onResolve({ filter: /^\..*\/core\// }, ({ resolveDir, path: imported }) => {
        const name = nameOf(path.resolve(resolveDir, imported));
        return name.startsWith('core/') ? { path: IN_ENGINE + name, external: true } : undefined;
      }),
  };
}

/**
 * Each module ends by handing its top-level variables to `test/support/program-copy.ts`, which resets them between two
 * commands. A new copy of the bundle would cost three times what a short command does.
 * @returns {import('esbuild').Plugin}
 */
function declaringVariables() {
  return {
    name: 'declaring-variables',
    setup: (bundler) =>
      bundler.onLoad({ filter: /\.ts$/ }, ({ path: file }) => {
        const source = fs.readFileSync(file, 'utf8');
        const calls = variablesOf(source).map(({ name, isConstant }) =>
          isConstant ? `declareVariable(${name});` : `declareVariable(${name}, (first) => (${name} = first));`,
        );
        return { contents: [source, ...calls].join('\n'), loader: 'ts' };
      }),
  };
}

/**
 * A module's top-level variables. Names that start with a capital are skipped, as those values never change.
 * @param {string} source
 * @returns {{ name: string, isConstant: boolean }[]}
 */
function variablesOf(source) {
  // Few files have one, and looking is quicker than parsing.
  if (!/^(?:export )?(?:let|const) [a-z]/m.test(source)) return [];
  return parseAst(source, { lang: 'ts' })
    .body.map((node) => (node.type === 'ExportNamedDeclaration' ? node.declaration : node))
    .flatMap((node) =>
      node?.type === 'VariableDeclaration'
        ? node.declarations.flatMap(({ id }) =>
            id.type === 'Identifier' && /^[a-z]/.test(id.name)
              ? { name: id.name, isConstant: node.kind === 'const' }
              : [],
          )
        : [],
    );
}

/**
 * A module's name in `engine`, such as `core/language` for `server/src/core/language/index.ts`.
 * @param {string} file
 * @returns {string}
 */
function nameOf(file) {
  const fromSource = path.relative(SOURCE, file).replaceAll(path.sep, '/');
  return fromSource.replace(/\.ts$/, '').replace(/\/index$/, '');
}
