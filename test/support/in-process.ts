/**
 * Runs a built program inside the test's process, for a fraction of what a new process costs. The bundle is compiled
 * once and set up anew for each run, so no run sees the module state of another.
 */
import { Console } from 'node:console';
import { once } from 'node:events';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import timers from 'node:timers/promises';
import { compileFunction } from 'node:vm';
import threads from 'node:worker_threads';
import { onTestFinished } from 'vitest';
import { descriptorsOf, processStandIn } from './process-stand-in';
import { AGENT } from './server';
import { borrowSurroundings, giveBackSurroundings } from './surroundings';

const DIST = path.dirname(AGENT);
const requireFromDist = createRequire(AGENT);

/** How many times sooner the pauses of a `hurried` program end. */
const HASTE = 50;

/** A pause that does not keep the process alive is a time limit, and stays as long as it is. */
const HURRIED_TIMERS = {
  ...timers,
  setTimeout: (ms, value, options) => timers.setTimeout(options?.ref === false ? ms : ms / HASTE, value, options),
};

/** By bundle, a function that sets up a new copy of it. */
const compiled = {};

/**
 * Starts the program `bin`. It lives until the test ends, as a server must, or until `finish()` has waited for its
 * command. Then all that it left open is closed, as at the end of a process.
 */
export function startInProcess(bin, args, { cwd, env, hurried = false }) {
  const place = { cwd, env };
  const standIn = processStandIn([process.execPath, path.join(DIST, `${bin}.js`), ...args]);
  const { stdin, stdout, stderr } = standIn;
  const closers = [];
  const closedAtEnd =
    (open, close) =>
    (...given) => {
      const opened = open(...given);
      closers.push(() => close(opened));
      return opened;
    };

  const globals = {
    process: standIn,
    console: new Console(stdout, stderr),
    setTimeout: closedAtEnd(setTimeout, clearTimeout),
    setInterval: closedAtEnd(setInterval, clearInterval),
  };
  const modules = {
    process: standIn,
    fs: { ...fs, ...descriptorsOf(standIn), watch: closedAtEnd(fs.watch, (watcher) => watcher.close()) },
    'timers/promises': hurried ? HURRIED_TIMERS : timers,
    worker_threads: { ...threads, Worker: SearchWorker },
  };

  /** A thread costs as much as a process, so the worker is a second copy of the bundle at the far end of a channel. */
  function SearchWorker() {
    const { port1, port2: parentPort } = new threads.MessageChannel();
    closers.push(() => port1.close());
    const ofWorker = { ...modules, worker_threads: { ...threads, parentPort } };
    void instantiate('program', globals, ofWorker).startSearchWorker();
    return port1;
  }

  /** As the files in `dist` that are run do it, but for their caches. */
  async function main() {
    // The caller writes the input first, as the hook cannot wait for it.
    await Promise.resolve();
    const mayBeQuick = args.some((arg) => arg.endsWith('pre-tool-use'));
    if (mayBeQuick && instantiate('hook', globals, modules).runQuickly(args, () => {})) return;
    await instantiate('program', globals, modules).PROGRAMS[bin](args);
  }

  function end() {
    standIn.exit();
    for (const close of closers.splice(0)) close();
    stdout.end();
    stderr.end();
    giveBackSurroundings(place);
  }

  onTestFinished(end);
  borrowSurroundings(place);
  const returned = Promise.race([main(), once(standIn, 'exit')]);
  return {
    stdin,
    stdout,
    stderr,
    /** Call this before talking to a server, since another program may have started after it. */
    bringForward: () => borrowSurroundings(place),
    /** Gives the exit code. */
    finish: () => returned.finally(end).then(() => standIn.exitCode),
  };
}

/** The exports of a new copy of a bundle, which sees `globals` and Node's `modules` in place of the real ones. */
function instantiate(bundle, globals, modules) {
  const filename = path.join(DIST, `${bundle}.js`);
  const require = (name) => modules[name.replace(/^node:/, '')] ?? requireFromDist(name);
  const locals = { ...globals, require, module: { exports: {} }, __filename: filename, __dirname: DIST };
  compiled[bundle] ??= compileFunction(fs.readFileSync(filename, 'latin1'), Object.keys(locals), { filename });
  compiled[bundle](...Object.values(locals));
  return locals.module.exports;
}
