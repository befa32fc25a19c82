/**
 * Runs a program inside the test's process, for a fraction of what a new process costs. No run sees the module state of
 * another. `npm test` resets a copy of the tests' own bundle, and `npm run test:real` sets up the shipped one anew.
 */
import { Console } from 'node:console';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import timers from 'node:timers/promises';
import threads from 'node:worker_threads';
import { onTestFinished } from 'vitest';
import { PROGRAM_BUNDLE } from '../../scripts/support/test-bundle-names.mjs';
import { IS_THOROUGH } from './case-count';
import { descriptorsOf, processStandIn } from './process-stand-in';
import { ProgramCopy } from './program-copy';
import { AGENT } from './server';
import { borrowSurroundings, giveBackSurroundings } from './surroundings';

const DIST = path.dirname(AGENT);
const HOOK = path.join(DIST, 'hook.js');
const PROGRAM = IS_THOROUGH ? path.join(DIST, 'program.js') : PROGRAM_BUNDLE;

/** How many times sooner the pauses of a `hurried` program end. */
const HASTE = 50;

/** A pause that does not keep the process alive is a time limit, and stays as long as it is. */
const HURRIED_TIMERS = {
  ...timers,
  setTimeout: (ms, value, options) => timers.setTimeout(options?.ref === false ? ms : ms / HASTE, value, options),
};

/** The copies that are free. A server's are kept apart, so that a late message of one lands in no command's output. */
const idleCopies = { command: [], server: [] };

/**
 * Starts the program `bin`. It lives until the test ends, as a server must, or until `finish()` has waited for its
 * command. Then all that it left open is closed, as at the end of a process.
 */
export function startInProcess(bin, args, { cwd, env, hurried = false, kind }) {
  const idle = idleCopies[kind];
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
    worker_threads: { ...threads, Worker },
  };

  /** A thread costs as much as a process, so the search's is a second copy of the bundle at the far end of a channel. */
  function Worker(script, options) {
    if (path.basename(script) !== 'search-worker.js') return new threads.Worker(script, options);
    const { port1, port2: parentPort } = new threads.MessageChannel();
    closers.push(() => port1.close());
    const ofWorker = { ...modules, worker_threads: { ...threads, parentPort } };
    void new ProgramCopy(PROGRAM, { globals, modules: ofWorker }).exports.startSearchWorker();
    return port1;
  }

  /** As the files in `dist` that are run do it, but for their caches. */
  async function main() {
    // The caller writes the input first, as the hook cannot wait for it.
    await Promise.resolve();
    const mayBeQuick = args.some((arg) => arg.endsWith('pre-tool-use'));
    const standIns = { globals, modules };
    if (mayBeQuick && new ProgramCopy(HOOK, standIns).exports.runQuickly(args, () => {})) return;
    const copy = idle.pop()?.restart(standIns) ?? new ProgramCopy(PROGRAM, standIns);
    await copy.exports.PROGRAMS[bin](args);
    // A program that leaves by `process.exit` has ended before this, and its copy is not used again.
    if (!IS_THOROUGH && !stdout.writableEnded) closers.push(() => idle.push(copy));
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
