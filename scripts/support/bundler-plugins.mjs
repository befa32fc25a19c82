import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';

/**
 * Leaves what is large to files of its own, named as the import ends.
 * @param {RegExp} imports
 * @returns {import('esbuild').Plugin}
 */
export function bundledApart(imports) {
  return {
    name: 'bundled-apart',
    setup: (bundler) =>
      bundler.onResolve({ filter: imports }, ({ path }) => ({ path: `./${basename(path)}.js`, external: true })),
  };
}

/**
 * Leaves each package that matches to a file of its own in `folder`, which `fileOfPackage` names.
 * @param {RegExp} packages
 * @param {string} folder
 * @param {Set<string>} found Is given each package that was imported.
 * @returns {import('esbuild').Plugin}
 */
export function packagesApart(packages, folder, found) {
  return {
    name: 'packages-apart',
    setup: (bundler) =>
      bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind }) => {
        if (kind === 'entry-point' || !packages.test(path)) return undefined;
        found.add(path);
        return { path: `${folder}/${fileOfPackage(path)}.js`, external: true };
      }),
  };
}

/**
 * `lezer-python` for `@lezer/python`, and `mode-ruby` for `@codemirror/legacy-modes/mode/ruby`.
 * @param {string} name
 */
export function fileOfPackage(name) {
  return name.replace('@', '').split('/').slice(-2).join('-');
}

/**
 * esbuild leaves regular expressions as written, and one character outside ASCII doubles a script's size in memory.
 * @returns {import('esbuild').Plugin}
 */
export function asciiOnly() {
  /** @param {string} character */
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return {
    name: 'ascii-only',
    setup: (bundler) =>
      bundler.onEnd(({ metafile }) => {
        for (const file of Object.keys(metafile?.outputs ?? {}).filter((name) => name.endsWith('.js')))
          writeFileSync(file, readFileSync(file, 'utf8').replace(/[\x80-\uffff]/g, escaped));
      }),
  };
}

/**
 * The MCP SDK brings zod's messages in every language, and code pages for a protocol that is always UTF-8.
 * Of GitHub's languages we need only what they are called, and how their files are known.
 * @returns {import('esbuild').Plugin}
 */
export function withoutUnusedTables() {
  return {
    name: 'without-unused-tables',
    setup(bundler) {
      bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
        contents: `export { default as en } from './en.js'`,
      }));
      bundler.onLoad({ filter: /linguist-languages.data./ }, async ({ path }) => {
        const { name, type, aliases, extensions, filenames, interpreters } = (await import(pathToFileURL(path).href))
          .default;
        return {
          contents: `export default ${JSON.stringify({ name, type, aliases, extensions, filenames, interpreters })}`,
        };
      });
      bundler.onLoad({ filter: /iconv-lite.lib.index\.js$/ }, () => ({
        contents: `exports.getDecoder = (name) => new (require('node:string_decoder').StringDecoder)(name)`,
      }));
    },
  };
}

/**
 * jsonc-parser fills its formatter's tables as it loads. Marked so, they are left out of a bundle that formats nothing.
 * @returns {import('esbuild').Plugin}
 */
export function withoutUnusedIndents() {
  return {
    name: 'without-unused-indents',
    setup: (bundler) =>
      bundler.onResolve({ filter: /^\.\/string-intern$/ }, ({ resolveDir }) => ({
        path: join(resolveDir, 'string-intern.js'),
        sideEffects: false,
      })),
  };
}

/**
 * The hook needs none of the readers for other tools' glossaries.
 * @returns {import('esbuild').Plugin}
 */
export function withoutForeignFormats() {
  return {
    name: 'without-foreign-formats',
    setup: (bundler) =>
      bundler.onResolve({ filter: /^\.\/foreign$/ }, ({ resolveDir }) =>
        bundler.resolve('./foreign-unread', { resolveDir, kind: 'import-statement' }),
      ),
  };
}
