/** What `module.enableCompileCache` does from Node 22 on. Compiling would take a third of a short command's time. */
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';

/** It lends its own copy of the writer, which so adds nothing to the part of a start that is never cached. */
interface Bundle {
  writeFile: (file: string, content: Uint8Array) => void;
}

/**
 * Loads a CommonJS bundle. V8 compiles a function when it is first called, so each `use` of a bundle has a cache of
 * its own: call `keepCompiled` after the work. The caches lie beside the bundle, and so go with it at each upgrade.
 */
export function requireCompiled<T extends Bundle>(
  bundle: string,
  use: string,
): { exports: T; keepCompiled: () => void } {
  const filename = `${__dirname}/${bundle}.js`;
  const cache = `${__dirname}/${bundle}.${use}.${process.versions.v8}.cache`;
  const cachedData = readIfThere(cache);
  // The build leaves only ASCII in these bundles, and this encoding is a plain copy.
  const source = readFileSync(filename, 'latin1');
  const script = new Script(`(function(require,module,__filename,__dirname){${source}\n})`, { filename, cachedData });
  const loaded = { exports: {} as T };
  (script.runInThisContext() as (...locals: unknown[]) => void)(require, loaded, filename, __dirname);

  let isKept = cachedData !== undefined && !script.cachedDataRejected;
  const keepCompiled = (): void => {
    if (isKept) return;
    isKept = true;
    try {
      loaded.exports.writeFile(cache, script.createCachedData());
    } catch {
      // An installation that cannot be written to is only slower.
    }
  };
  return { exports: loaded.exports, keepCompiled };
}

function readIfThere(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch {
    return undefined;
  }
}
