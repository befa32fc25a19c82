import { requireCompiled } from './compiled';
import type * as Program from './program';

/** A server may never exit by itself, and V8 drops the code of its start-up after a while. */
const SETTLED_MS = 1000;

/** Runs one of the programs. `command` is a guess at what it will do, and only a right guess leaves a cache. */
export function launch(name: keyof typeof Program.PROGRAMS, command: string = name): void {
  const { exports: program, keepCompiled } = requireCompiled<typeof Program>('program', command);
  const keep = (): void => {
    if (command === name || command === program.output.command) keepCompiled();
  };
  setTimeout(keep, SETTLED_MS).unref();
  process.once('exit', (code) => code < 2 && keep());
  void program.PROGRAMS[name](process.argv.slice(2));
}
