import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  LINK_FORMATS,
  linkFormatNamed,
  replaceTerms,
  type LinkFormat,
  type Replaced,
} from '../core/features/terms/replace';
import { withExamples } from './support/help';
import { textOrStdin } from './support/input';
import { analyseGiven } from './support/omissions';
import { isJson, note, print, printable, printJson } from './support/output';
import { openHere, replState, withRole } from './support/project';

interface Options {
  format: LinkFormat;
  failOpen?: boolean;
}

export function define(command: Command): void {
  withExamples(
    withRole(command),
    'terraphim-agent replace "use npm install to add the package"',
    'terraphim-agent replace --format markdown < notes.md',
  )
    .argument('[text]', 'by default standard input')
    .option(
      '--format <format>',
      `${LINK_FORMATS.join(', ')}; every format except plain links the terms`,
      linkFormat,
      'plain',
    )
    .option('--fail-open', 'on a failure, print the text unchanged and exit 0')
    // Terraphim's scripts pass it. Only whole words are ever matched.
    .addOption(new Option('--boundary <kind>').choices(['none', 'word']).hideHelp())
    .action(replace);
}

async function replace(argument: string | undefined, { format, failOpen }: Options, command: Command): Promise<void> {
  const original = await textOrStdin(argument);
  let outcome: Replaced & { error?: string };
  try {
    outcome = replaceTerms(analyseGiven(await openHere(command), original), format);
  } catch (error) {
    if (!failOpen) throw error;
    outcome = { result: original, replacements: 0, changed: false, error: (error as Error).message };
    note(`Warning: ${outcome.error}`);
  }
  if (isJson()) printJson({ ...outcome, original });
  // In a pipe, the result is written exactly as it is, without even a line end added.
  else if (!process.stdout.isTTY && !replState.open) process.stdout.write(outcome.result);
  else print(printable(outcome.result).replace(/\n$/, ''));
}

function linkFormat(name: string): LinkFormat {
  const format = linkFormatNamed(name);
  if (!format) throw new InvalidArgumentError(`Give one of ${LINK_FORMATS.join(', ')}.`);
  return format;
}
