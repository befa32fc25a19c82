import { requireCompiled } from './compiled';
import type * as Program from './program';

/**
 * The cache is saved after this long at the latest. A server may never exit, and V8 discards its start-up code in time.
 */
const SETTLED_MS = 1000;

/**
 * Runs one of the programs. `command` is a guess at the subcommand, and its cache is saved only if the guess was right.
 */
export function launch(name: keyof typeof Program.PROGRAMS, command: string = name): void {
  const { exports: program, keepCompiled } = requireCompiled<typeof Program>('program', command);
  const keep = (): void => {
    if (command === name || command === program.output.command) keepCompiled();
  };
  setTimeout(keep, SETTLED_MS).unref();
  process.once('exit', (code) => code < 2 && keep());
  void program.PROGRAMS[name](process.argv.slice(2));
}
