import { InvalidArgumentError, type Command } from 'commander';
import { captureFailure } from '../../agent/learn/capture';
import { correct, findLearning, matches, readLearnings, type StoredLearning } from '../../agent/learn/store';
import { CommandFailure, EXIT } from '../support/failure';
import { wholeNumber } from '../support/globals';
import { withExamples } from '../support/help';
import { textOrStdin } from '../support/input';
import { note, oneLine, printResult } from '../support/output';

const SHORT_ID = 8;
const LONGEST_LINE = 200;

export function defineRecords(learn: Command): void {
  withExamples(learn.command('capture'), 'terraphim-agent learn capture "npm install" --error "npm: not found"')
    .description('keep a failed command, without its secrets')
    .argument('<command>', 'the command that failed; it is not run')
    .option('--error <text>', 'what it printed; - reads standard input')
    .option('--exit-code <number>', 'its exit code', exitCodeOf, 1)
    .option('--json', 'print JSON')
    .action(capture);
  withExamples(learn.command('list'), 'terraphim-agent learn list --recent 20')
    .description('list the newest learnings')
    .option('--recent <count>', 'how many', wholeNumber, 10)
    .option('--global', "leave out the project's")
    .option('--json', 'print JSON')
    .action(({ recent, global }: { recent: number; global?: boolean }) =>
      show('Recent learnings:', load(global).slice(0, recent)),
    );
  withExamples(learn.command('query'), 'terraphim-agent learn query "not found"')
    .description('find learnings by their command, output or correction')
    .argument('<text>', 'the text to look for')
    .option('--exact', 'match the letter case')
    .option('--global', "leave out the project's")
    .option('--json', 'print JSON')
    .action((text: string, { exact = false, global }: { exact?: boolean; global?: boolean }) =>
      show(
        'Matching learnings:',
        load(global).filter((learning) => matches(learning, text, exact)),
      ),
    );
  withExamples(learn.command('correct'), 'terraphim-agent learn correct 3f9a1c2e --correction "bun add react"')
    .description('say what should have been run')
    .argument('<id>', "the start of a learning's id")
    .requiredOption('--correction <text>', 'the right command')
    .option('--json', 'print JSON')
    .action(addCorrection);
}

async function capture(command: string, { error = '', exitCode }: { error?: string; exitCode: number }): Promise<void> {
  if (command.trim() === '') throw new CommandFailure('Give the command that failed.', EXIT.usage);
  const output = await textOrStdin(error === '-' ? undefined : error, 'error');
  const { id, path } = captureFailure({ command, output, exitCode, cwd: '.' });
  printResult({ id, path }, () => [oneLine(`Captured learning: ${path}`)]);
}

async function addCorrection(idStart: string, { correction }: { correction: string }): Promise<void> {
  if (correction.trim() === '') throw new CommandFailure('Give the right command after --correction.', EXIT.usage);
  const learning = findLearning(idStart);
  await correct(learning, correction);
  const id = learning.id.slice(0, SHORT_ID);
  printResult({ id: learning.id, path: learning.path }, () => [
    oneLine(`Corrected ${id}. \`terraphim-agent learn rule ${id}\` makes it a rewrite rule.`),
  ]);
}

function load(onlyGlobal?: boolean): StoredLearning[] {
  const { learnings, problems } = readLearnings(onlyGlobal);
  for (const { message } of problems) note(`Warning: ${message}`);
  return learnings;
}

function show(title: string, learnings: StoredLearning[]): void {
  const json = learnings.map(({ exitCode, capturedAt, workingDir, ...rest }) => ({
    ...rest,
    exit_code: exitCode,
    captured_at: capturedAt,
    working_dir: workingDir,
  }));
  printResult({ learnings: json }, () =>
    learnings.length ? [title, ...learnings.flatMap(linesOf)] : ['No learnings found.'],
  );
}

function linesOf({ id, kind, source, command, exitCode, correction }: StoredLearning, index: number): string[] {
  const brief = (text: string): string => (text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text);
  const labels = `[${source === 'project' ? 'P' : 'G'}] [${kind === 'failure' ? 'cmd' : 'correction'}]`;
  const exit = exitCode === undefined ? '' : ` (exit: ${exitCode})`;
  return [
    `  ${index + 1}. ${labels} ${brief(command)}${exit}  id: ${id.slice(0, SHORT_ID)}`,
    ...(correction ? [`     Correction: ${brief(correction)}`] : []),
  ].map(oneLine);
}

function exitCodeOf(value: string): number {
  if (!/^-?\d{1,10}$/.test(value)) throw new InvalidArgumentError('Give a whole number.');
  return Number(value);
}
