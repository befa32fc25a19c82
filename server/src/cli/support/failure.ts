import { CommanderError } from 'commander';
import { meta } from './envelope';
import { isJson, note, printJson } from './output';

/** Terraphim's exit codes. */
export const EXIT = {
  failure: 1,
  usage: 2,
  noGraph: 3,
  noResults: 4,
  auth: 5,
  network: 6,
  timeout: 7,
  interrupted: 130,
} as const;

/** Ends a command with an exit code of its own. Any other error ends it with `EXIT.failure`. */
export class CommandFailure extends Error {
  constructor(
    message: string,
    readonly exitCode: number,
  ) {
    super(message);
  }
}

export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  const { message, exitCode } = failureOf(error);
  note(`Error: ${message}`);
  if (isJson()) printJson({ success: false, meta: meta(), errors: [{ code: `E00${exitCode}`, message }] });
  process.exitCode = exitCode;
}

function failureOf(error: unknown): { message: string; exitCode: number } {
  if (error instanceof CommandFailure) return error;
  if (!(error instanceof CommanderError))
    return { message: error instanceof Error ? error.message : String(error), exitCode: EXIT.failure };
  const cause = error.code === 'commander.help' ? 'a subcommand is missing' : error.message.replace(/^error: /, '');
  // No option has a space in it, or a whole word after one dash, so such an argument was meant as text.
  const isText = /^unknown option '(?:[^']*\s|-[^-'][^'])/.test(cause);
  const fix = isText ? 'Put -- before a text that starts with a dash, and the options before that.' : 'See --help.';
  return { message: `${cause.replace('\n', ' ').replace(/\.$/, '')}. ${fix}`, exitCode: EXIT.usage };
}
