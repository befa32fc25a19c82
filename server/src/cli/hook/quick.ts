/**
 * The entry of a bundle of its own. A host runs `pre-tool-use` before every command, and loading the whole program
 * would take longer than Node takes to start. Any other use of `hook`, or a mistake in its flags, is left to that program.
 */
import { parseArgs } from 'node:util';
import { resolvePath } from '../../host/paths';
import { oneLine } from '../support/output';
import { callOf } from './call';
import { readInput, writeAnswer, writeLine } from './io';
import type { HookOptions } from './options';
import { preToolUse } from './pre-tool-use';

export { writeFile } from '../../host/write';

const TEXT = { type: 'string' } as const;
const SWITCH = { type: 'boolean' } as const;

/** Whether it took the call. `afterJudging` is not called for a tool that is no shell, which takes a shorter way. */
export function runQuickly(args: string[], afterJudging: () => void): boolean {
  const options = preToolUseOptions(args);
  if (!options) return false;
  try {
    const input = readInput(options.input);
    writeAnswer(preToolUse(input, options));
    if (callOf(input).command !== undefined) afterJudging();
  } catch (error) {
    writeLine(2, oneLine(`Error: ${(error as Error).message}`));
    process.exitCode = 1;
  }
  return true;
}

function preToolUseOptions(args: string[]): HookOptions | undefined {
  try {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        'hook-type': TEXT,
        input: TEXT,
        role: TEXT,
        config: TEXT,
        json: SWITCH,
        rewrite: SWITCH,
        'with-guard': SWITCH,
      },
    });
    if (positionals.join() !== 'hook' || values['hook-type'] !== 'pre-tool-use') return undefined;
    return { ...values, configPath: values.config && resolvePath(values.config) };
  } catch {
    return undefined;
  }
}
