/** What `module.enableCompileCache` does from Node 22 on. Compiling would take a quarter of the hook's time. */
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';

/**
 * Loads a CommonJS bundle. V8 compiles a function when it is first called, so call `keepCompiled` after the work.
 * The cache lies beside the bundle, and so goes with it at each build or upgrade.
 */
export function requireCompiled<T>(filename: string): { exports: T; keepCompiled: () => void } {
  const cache = `${filename}.${process.versions.v8}.cache`;
  const cachedData = readIfThere(cache);
  const script = new Script(`(function(require,module){${readFileSync(filename, 'utf8')}\n})`, {
    filename,
    cachedData,
  });
  const loaded = { exports: {} as T };
  (script.runInThisContext() as (load: NodeJS.Require, module: object) => void)(require, loaded);

  const keepCompiled = (): void => {
    if (cachedData && !script.cachedDataRejected) return;
    try {
      writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
      renameSync(`${cache}.${process.pid}`, cache);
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
