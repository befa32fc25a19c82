import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';

/**
 * Keeps large modules out of the bundle. Each is loaded from a file that is named after the import's last part.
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
 * Keeps the matching packages out of the bundle. Each is loaded from the file in `folder` that `fileOfPackage` names.
 * @param {RegExp} packages
 * @param {string} folder
 * @param {Set<string>} found Collects the name of each such package that was imported.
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
 * Escapes the characters outside ASCII that are left in a bundle.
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
 * Drops large tables that Lens never uses. The MCP SDK brings zod's messages in every language, and code pages for a
 * protocol that is always UTF-8. Of GitHub's languages, we need only the names and how to recognise their files.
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
 * jsonc-parser fills its formatter's tables as it loads. Marking that module as free of side effects lets esbuild drop
 * it from a bundle that formats nothing.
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
