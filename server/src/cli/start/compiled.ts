/**
 * Caches V8's compiled code, as `module.enableCompileCache` does from Node 22 on. Compiling would take a third of a
 * short command's time.
 */
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';

/** The share of runs that check whether the cache has grown. The check costs a few milliseconds. */
const SHARE_THAT_GROWS = 0.1;
const WORTHWHILE_BYTES = 2000;

/**
 * Each bundle exports `writeFile` for this module to use. Importing it here would add to the code that is never cached.
 */
interface Bundle {
  writeFile: (file: string, content: Uint8Array) => void;
}

/**
 * Loads a CommonJS bundle with its cached code. V8 compiles a function when it is first called, so each `use` of a
 * bundle has a cache of its own: call `keepCompiled` after the work. If runs differ widely, call `growCompiled`
 * instead, which adds to the cache over time. The caches are stored beside the bundle, so an upgrade removes them.
 */
export function requireCompiled<T extends Bundle>(
  bundle: string,
  use: string,
): { exports: T; keepCompiled: () => void; growCompiled: () => void } {
  const filename = `${__dirname}/${bundle}.js`;
  const cache = `${__dirname}/${bundle}.${use}.${process.versions.v8}.cache`;
  const cachedData = readIfThere(cache);
  // The build leaves only ASCII in these bundles, and Latin-1 is the fastest to decode.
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
      // A read-only installation works without the cache, only more slowly.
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
