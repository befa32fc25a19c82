/** What `module.enableCompileCache` does from Node 22 on. Compiling would take a third of a short command's time. */
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';

/** Finding out whether a run has compiled more costs a few milliseconds, so only some runs do. */
const SHARE_THAT_GROWS = 0.1;
const WORTHWHILE_BYTES = 2000;

/** It lends its own copy of the writer, which so adds nothing to the part of a start that is never cached. */
interface Bundle {
  writeFile: (file: string, content: Uint8Array) => void;
}

/**
 * Loads a CommonJS bundle. V8 compiles a function when it is first called, so each `use` of a bundle has a cache of
 * its own: call `keepCompiled` after the work. The caches lie beside the bundle, and so go with it at each upgrade.
 * A use whose runs differ much calls `growCompiled` instead, so that its cache comes to hold what any of them needs.
 */
export function requireCompiled<T extends Bundle>(
  bundle: string,
  use: string,
): { exports: T; keepCompiled: () => void; growCompiled: () => void } {
  const filename = `${__dirname}/${bundle}.js`;
  const cache = `${__dirname}/${bundle}.${use}.${process.versions.v8}.cache`;
  const cachedData = readIfThere(cache);
  // The build leaves only ASCII in these bundles, and this encoding is a plain copy.
  const source = readFileSync(filename, 'latin1');
  const script = new Script(`(function(require,module,__filename,__dirname){${source}\n})`, { filename, cachedData });
  const loaded = { exports: {} as T };
  (script.runInThisContext() as (...locals: unknown[]) => void)(require, loaded, filename, __dirname);

  let isKept = cachedData !== undefined && !script.cachedDataRejected;
  const writeIfLarger = (size: number): void => {
    try {
      const compiled = script.createCachedData();
      if (compiled.length > size) loaded.exports.writeFile(cache, compiled);
    } catch {
      // An installation that cannot be written to is only slower.
    }
  };
  const keepCompiled = (): void => {
    if (!isKept) writeIfLarger(0);
    isKept = true;
  };
  const growCompiled = (): void => {
    if (!isKept) keepCompiled();
    else if (Math.random() < SHARE_THAT_GROWS) writeIfLarger((cachedData?.length ?? 0) + WORTHWHILE_BYTES);
  };
  return { exports: loaded.exports, keepCompiled, growCompiled };
}

function readIfThere(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch {
    return undefined;
  }
}
