import { fileURLToPath } from 'node:url';

/**
 * Says `"sideEffects": false` for packages that do not say it themselves, so that a bundle which never calls them does not load them.
 * @param {RegExp} packages
 * @returns {import('esbuild').Plugin}
 */
export function droppedIfUnused(packages) {
  return {
    name: 'dropped-if-unused',
    setup: (bundler) =>
      bundler.onResolve({ filter: packages }, ({ path }) => ({
        path: fileURLToPath(import.meta.resolve(path)),
        sideEffects: false,
      })),
  };
}
