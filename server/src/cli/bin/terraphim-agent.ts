#!/usr/bin/env node
import type * as QuickHook from '../hook/quick';
import { requireCompiled } from '../start/compiled';
import { launch } from '../start/launch';

function ranQuickly(args: string[]): boolean {
  if (!args.some((arg) => arg.endsWith('pre-tool-use'))) return false;
  const { exports: hook, growCompiled } = requireCompiled<typeof QuickHook>('hook', 'pre-tool-use');
  return hook.runQuickly(args, growCompiled);
}

const args = process.argv.slice(2);
const firstWord = args.find((arg) => /^[a-z]+$/.test(arg));
if (!ranQuickly(args)) launch('terraphim-agent', firstWord);
