#!/usr/bin/env node
/** The `terraphim-agent` bin. It is CommonJS, as starting the ES module loader would take a fifth of the hook's time. */
import { requireCompiled } from './hook/compiled';
import type * as QuickHook from './hook/quick';

const PROGRAM = './terraphim-agent.mjs';

function ranQuickly(args: string[]): boolean {
  if (!args.some((arg) => arg.endsWith('pre-tool-use'))) return false;
  const { exports, keepCompiled } = requireCompiled<typeof QuickHook>(`${__dirname}/hook.js`);
  return exports.runQuickly(args, keepCompiled);
}

if (!ranQuickly(process.argv.slice(2))) void import(PROGRAM);
