import { stripVTControlCharacters } from 'node:util';
import { clip } from '../../core/text/clip';
import { runCommand } from '../../host/run-command';
import { KEY_VARIABLE } from '../model/endpoint';
import type { Result } from './events';
import type { Sitting } from './sitting';

/** In Bash on every system, since that is how the line was read when it was judged. */
export async function runGated(command: string, limit: number, sitting: Sitting): Promise<Result> {
  const { gate, limits, signal, log } = sitting;
  const { ending, exitCode, output } = await runCommand(command, {
    shell: 'bash',
    cwd: gate.workspace,
    env: withoutKey(sitting.endpoint.apiKey),
    timeoutMs: limits.commandTimeout * 1000,
    signal,
  });
  const status = {
    exited: exitCode === undefined ? 'A signal ended it.' : `Exit code ${exitCode}.`,
    'timed-out': `It was stopped at the limit of ${limits.commandTimeout} s.`,
    aborted: 'It was stopped with the run, and may have done part of its work.',
  }[ending];
  if (exitCode !== 0) sitting.tell(status);
  const shown = clip(log.redactForModel(stripVTControlCharacters(output)), limit);
  return { outcome: exitCode === 0 ? 'done' : 'failed', text: `${status}\n${shown}`.trimEnd() };
}

/** The key goes under whatever name it has: a role reads it from a variable of the user's choice. */
function withoutKey(key: string | undefined): NodeJS.ProcessEnv {
  // A placeholder such as `ollama` can be part of PATH.
  const holdsKey = (value = ''): boolean =>
    key !== undefined && (key.length < 12 ? value.trim() === key : value.includes(key));
  return Object.fromEntries(
    Object.entries(process.env).filter(([name, value]) => name !== KEY_VARIABLE && !holdsKey(value)),
  );
}
