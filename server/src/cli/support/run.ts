import type { Command } from 'commander';
import { version } from '../../../../package.json';
import { removeLeftovers } from '../../host/temporary';
import { EXIT, reportFailure } from './failure';
import { addGlobalOptions, applyGlobalOptions, guessFormat } from './globals';
import { note, output } from './output';

/** Runs one of our programs: with the global flags, and with one line and an exit code for any failure. */
export async function runProgram(program: Command, args: string[]): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // The reading end of the pipe was closed, as `head` does. That is no error.
    if (error.code === 'EPIPE') process.exit();
    note(`Error: The output cannot be written (${error.code}).`);
    process.exit(EXIT.failure);
  });
  removeLeftovers();
  guessFormat(args);
  output.command = program.name();
  prepare(program.version(version).enablePositionalOptions());
  program.hook('preAction', (_, command) => applyGlobalOptions(command));
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    reportFailure(error);
  }
}

/** A subcommand is prepared once it is chosen, as only then does it have its own options. */
function prepare(command: Command): void {
  addGlobalOptions(command);
  command.exitOverride().configureOutput({ outputError: () => {} });
  command.hook('preSubcommand', (_, subcommand) => {
    if (!command.parent) output.command = subcommand.name();
    prepare(subcommand);
  });
}
