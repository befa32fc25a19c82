import type { Command } from 'commander';
import { readTextFile } from '../host/disk';
import { whyUnreadable } from '../host/files';
import { UserError } from '../host/user-error';
import { QUIT, runLine } from './repl/commands';
import { typedLines } from './repl/prompt';
import { reportFailure } from './support/failure';
import { withExamples } from './support/help';
import { textOrStdin } from './support/input';
import { isJson, note, oneLine, paint, print } from './support/output';
import { openFor, replState, withRole } from './support/project';

export function define(command: Command): void {
  withExamples(withRole(command), 'terraphim-agent repl', 'terraphim-agent repl review.repl')
    .argument('[script]', 'a file of commands, one a line; they can be piped in too')
    .action(repl);
}

async function repl(file: string | undefined, _: unknown, command: Command): Promise<void> {
  const script = file !== undefined ? readScript(file) : process.stdin.isTTY ? undefined : await textOrStdin(undefined);
  const { workspace, project } = await openFor(command, { live: true });
  Object.assign(replState, { open: { workspace, project }, isScript: script !== undefined });
  if (script === undefined) note('Type words to search for them. /help lists the commands, and Tab completes.');

  let failure: typeof process.exitCode;
  for await (const typed of script?.split(/\r\n?|\n/) ?? typedLines(project)) {
    const line = typed.trim();
    if (!line || line.startsWith('#')) continue;
    if (QUIT.some((name) => line.toLowerCase() === `/${name}`)) break;
    if (script !== undefined && !isJson()) print(paint('dim', `> ${oneLine(line)}`));
    process.exitCode = 0;
    await runLine(line, project).catch(reportFailure);
    failure ||= process.exitCode;
  }
  // A script continues after a failure, and exits with the code of the first one.
  process.exitCode = script === undefined ? 0 : failure;
}

function readScript(file: string): string {
  try {
    return readTextFile(file);
  } catch (error) {
    throw new UserError(`${file} ${whyUnreadable(error)}.`);
  }
}
