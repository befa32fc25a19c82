import childProcess from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { startInProcess } from './in-process';
import { AGENT, tempFolder, writeFiles } from './server';

const DEFAULT_BIN = 'terraphim-agent';

/** Runs in this process share its current folder and its environment, so each waits for the one before. */
let lastRun = Promise.resolve();

/**
 * A fresh folder and a fresh home, in which to run the built commands as a script would. If it is `hurried`, a command
 * that runs in this process hardly pauses before it tries something again.
 */
export function terminal(files = {}, { root = tempFolder(), home = tempFolder(), env: shared = {}, hurried } = {}) {
  writeFiles(root, files);
  const placeOf = ({ cwd = '.', env = {} }) => ({
    cwd: path.resolve(root, cwd),
    env: {
      PATH: process.env.PATH,
      SystemRoot: process.env.SystemRoot,
      HOME: home,
      USERPROFILE: home,
      ...shared,
      ...env,
    },
  });

  /** Starts a process, and gives it to the test. */
  function start(args, { bin = DEFAULT_BIN, ...options } = {}) {
    const child = childProcess.spawn(process.execPath, [path.join(AGENT, `../${bin}.js`), ...args], placeOf(options));
    onTestFinished(() => void child.kill());
    return child;
  }

  /** Starts a program in this process, and gives it to the test. */
  function startHere(args, { bin = DEFAULT_BIN, kind = 'server', ...options } = {}) {
    return startInProcess(bin, args, { ...placeOf(options), hurried, kind });
  }

  /** Runs a process to its end: for signals, for several at once, and for a server that answers what is piped to it. */
  async function spawn(args, { input = '', ...options } = {}) {
    const child = start(args, options);
    child.stdin.on('error', () => {}).end(input);
    const exitCode = once(child, 'close').then(([code]) => code);
    return resultOf(child, exitCode);
  }

  /** Runs a command to its end in this process, unless it has NODE_OPTIONS, which only a new process obeys. */
  function run(args, { input = '', ...options } = {}) {
    if (placeOf(options).env.NODE_OPTIONS) return spawn(args, { input, ...options });
    return inTurn(() => {
      const program = startHere(args, { ...options, kind: 'command' });
      program.stdin.end(input);
      return resultOf(program, program.finish());
    });
  }

  return {
    root,
    home,
    start,
    startHere,
    spawn,
    run,
    write: (more) => writeFiles(root, more),
    read: (name) => fs.readFileSync(path.resolve(root, name), 'utf8'),
  };
}

function inTurn(work) {
  const result = lastRun.then(work);
  lastRun = result.catch(() => {});
  return result;
}

async function resultOf(program, exitCode) {
  const [stdout, stderr, code] = await Promise.all([text(program.stdout), text(program.stderr), exitCode]);
  return { stdout, stderr, code, json: () => JSON.parse(stdout) };
}
