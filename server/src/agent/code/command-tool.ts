import { stripVTControlCharacters } from 'node:util';
import { clip } from '../../core/text/clip';
import { runCommand } from '../../host/run-command';
import { KEY_VARIABLE } from '../model/endpoint';
import type { Result } from './events';
import type { Sitting } from './sitting';

/** Runs a command that the gate allowed. It uses Bash on every system, since the gate parsed the line as sh. */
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

/** The environment without the API key. Values are checked too, as a role may read the key from any variable. */
function withoutKey(key: string | undefined): NodeJS.ProcessEnv {
  // A short key must be the whole value, since a placeholder such as `ollama` can also occur in PATH.
  const holdsKey = (value = ''): boolean =>
    key !== undefined && (key.length < 12 ? value.trim() === key : value.includes(key));
  return Object.fromEntries(
    Object.entries(process.env).filter(([name, value]) => name !== KEY_VARIABLE && !holdsKey(value)),
  );
}
