/** Copies of a program's bundle, each of which sees a test's stand-ins in place of the process and some of Node. */
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { compileFunction } from 'node:vm';
import { ENGINE_BUNDLE, IN_ENGINE } from '../../scripts/support/test-bundle-names.mjs';
import { AGENT } from './server';

const requireFromDist = createRequire(AGENT);

/** By file, a function that sets up a new copy of it. */
const compiled = {};

export class ProgramCopy {
  readonly exports;
  #standIns;
  /** Each gives a module's variable the value that it had after the set-up. */
  readonly #resets = [];

  /** `standIns` has `globals` and `modules`, by their names. */
  constructor(filename, standIns) {
    this.#standIns = standIns;
    const current = (kind, name) => forwardingTo(() => this.#standIns[kind][name]);
    const require = (specifier) => {
      const name = specifier.replace(/^node:/, '');
      return name in standIns.modules ? current('modules', name) : requireShared(specifier);
    };
    const locals = {
      ...Object.fromEntries(Object.keys(standIns.globals).map((name) => [name, current('globals', name)])),
      declareVariable: (value, assign) => this.#resets.push(resetOf(value, assign)),
      require,
      module: { exports: {} },
      __filename: filename,
      __dirname: path.dirname(AGENT),
    };
    compiled[filename] ??= compileFunction(fs.readFileSync(filename, 'utf8'), Object.keys(locals), { filename });
    compiled[filename](...Object.values(locals));
    this.exports = locals.module.exports;
  }

  /** Makes it as good as a new copy. Only the tests' own bundle declares its variables, and so can be used again. */
  restart(standIns) {
    this.#standIns = standIns;
    for (const reset of this.#resets) reset();
    return this;
  }
}

function requireShared(specifier) {
  return specifier.startsWith(IN_ENGINE)
    ? requireFromDist(ENGINE_BUNDLE)[specifier.slice(IN_ENGINE.length)]()
    : requireFromDist(specifier);
}

/** A `let` comes with `assign`. A `const` holds state if it is a plain object, or a collection that starts empty. */
function resetOf(value, assign) {
  const fields = value?.constructor === Object ? { ...value } : undefined;
  const startsEmpty = value?.size === 0;
  return () => {
    assign?.(value);
    if (startsEmpty) value.clear();
    if (!fields) return;
    for (const key of Object.keys(value)) if (!(key in fields)) delete value[key];
    Object.assign(value, fields);
  };
}

/** Stands for whichever object or function `current` gives at the time. */
function forwardingTo(current) {
  if (typeof current() === 'function') return (...args) => current()(...args);
  return new Proxy(current(), {
    get: (_, key) => current()[key],
    set: (_, key, value) => Reflect.set(current(), key, value),
  });
}
