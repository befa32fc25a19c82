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
import { Script } from 'node:vm';
import threads from 'node:worker_threads';
import { onTestFinished } from 'vitest';
import { descriptorsOf, processStandIn } from './process-stand-in';
import { AGENT } from './server';
import { borrowSurroundings, giveBackSurroundings } from './surroundings';

const DIST = path.dirname(AGENT);
const BUNDLE = path.join(DIST, 'program.js');
const requireFromBundle = createRequire(BUNDLE);

/** How many times sooner the pauses of a `hurried` program end. */
const HASTE = 50;

/** A pause that does not keep the process alive is a time limit, and stays as long as it is. */
const HURRIED_TIMERS = {
  ...timers,
  setTimeout: (ms, value, options) => timers.setTimeout(options?.ref === false ? ms : ms / HASTE, value, options),
};

let compiledBundle;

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
    void instantiate(globals, { ...modules, worker_threads: { ...threads, parentPort } }).startSearchWorker();
    return port1;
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
  const returned = Promise.race([instantiate(globals, modules).PROGRAMS[bin](args), once(standIn, 'exit')]);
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

/** The exports of a new copy of the bundle, which sees `globals` and Node's `modules` in place of the real ones. */
function instantiate(globals, modules) {
  const require = (name) => modules[name.replace(/^node:/, '')] ?? requireFromBundle(name);
  const locals = { ...globals, require, module: { exports: {} }, __filename: BUNDLE, __dirname: DIST };
  compiledBundle ??= new Script(`(function(${Object.keys(locals)}){${fs.readFileSync(BUNDLE, 'latin1')}\n})`, {
    filename: BUNDLE,
  }).runInThisContext();
  compiledBundle(...Object.values(locals));
  return locals.module.exports;
}
