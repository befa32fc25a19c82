#!/usr/bin/env node
/**
 * The `terraphim-agent` bin. It is CommonJS, as starting the ES module loader would take a fifth of the hook's time.
 * Compiling the hook would take half, so the build leaves V8's compiled form beside it, which another V8 just ignores.
 */
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import type * as QuickHook from './hook/quick';

const PROGRAM = './terraphim-agent.mjs';

function quickHook(): typeof QuickHook {
  const filename = `${__dirname}/hook.js`;
  const cachedData = readFileSync(`${__dirname}/hook.cache`);
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
  return (script.runInThisContext() as (load: NodeJS.Require, module: object) => typeof QuickHook)(require, {});
}

const args = process.argv.slice(2);
if (!args.some((arg) => arg.endsWith('pre-tool-use')) || !quickHook().runQuickly(args)) void import(PROGRAM);
