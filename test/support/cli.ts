import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { AGENT, tempFolder, writeFiles } from './server';

/** A fresh folder and a fresh home, in which to run the built commands as a script would. */
export function terminal(files = {}, { root = tempFolder(), home = tempFolder(), env: shared = {} } = {}) {
  writeFiles(root, files);
  const start = (args, { cwd = '.', env = {}, bin = 'terraphim-agent' } = {}) => {
    const child = spawn(process.execPath, [path.join(AGENT, `../${bin}.js`), ...args], {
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
    onTestFinished(() => void child.kill());
    return child;
  };
  return {
    root,
    home,
    start,
    write: (more) => writeFiles(root, more),
    read: (name) => fs.readFileSync(path.resolve(root, name), 'utf8'),
    async run(args, { input = '', ...options } = {}) {
      const child = start(args, options);
      child.stdin.on('error', () => {}).end(input);
      const [stdout, stderr, [code]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, 'close'),
      ]);
      return { stdout, stderr, code, json: () => JSON.parse(stdout) };
    },
  };
}
