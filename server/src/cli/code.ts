import { InvalidArgumentError, type Command } from 'commander';
import type { RunVerdict } from '../agent/code/events';
import { resumeRun, startRun, type Outcome, type SittingOptions } from '../agent/code/run';
import { findRun } from '../agent/code/run-store';
import type { Limits } from '../agent/code/sitting';
import { withThesaurusFromEnvironment } from '../agent/code/thesaurus';
import { describeRewrite, findRewrites } from '../core/shell/rewrite';
import { counted } from '../core/text/counted';
import { realPath, statOf } from '../host/disk';
import { resolvePath } from '../host/paths';
import { UserError } from '../host/user-error';
import { terminalOperator } from './code/operator';
import { CommandFailure, EXIT } from './support/failure';
import { wholeNumber } from './support/globals';
import { withExamples } from './support/help';
import { textOrStdin } from './support/input';
import { note, printable, printResult } from './support/output';
import { openFor, withRole } from './support/project';

interface Options extends Limits {
  role?: string;
  allow?: string[];
  checklist?: string;
  message?: string;
}

const EXIT_CODES: Record<RunVerdict, number> = {
  done: 0,
  denied: 10,
  'out-of-budget': 11,
  'checklist-failed': 12,
  'endpoint-failed': 13,
  interrupted: EXIT.interrupted,
};
const LONGEST_TASK = 100_000;
const RUN_EXAMPLE = 'terraphim-agent code run "Add a --version flag" --allow "npm test" --checklist code_review';
const RESUME_EXAMPLE = 'terraphim-agent code resume --allow "cargo run"';

export function define(code: Command): void {
  withExamples(code, RUN_EXAMPLE, RESUME_EXAMPLE);
  withRunOptions(withExamples(code.command('run'), RUN_EXAMPLE))
    .description('let a model do a task in this folder, with each command checked first')
    .argument('[task]', 'what to do; by default standard input')
    .option('--checklist <name>', "check the model's report against this checklist")
    .action(run);
  withRunOptions(withExamples(code.command('resume'), RESUME_EXAMPLE))
    .description('continue a run')
    .argument('[id]', 'by default the newest run of this folder')
    .option('--message <text>', 'tell the model something first')
    .action(resume);
}

function withRunOptions(command: Command): Command {
  return withRole(command)
    .option('--allow <words>', 'allow the commands that start with these words; repeat it for more', addPattern)
    .option('--max-turns <count>', 'how many times the model may reply', wholeNumber, 30)
    .option('--timeout <seconds>', 'how long the run may take', wholeNumber, 1800)
    .option('--command-timeout <seconds>', 'how long one command may take', wholeNumber, 120)
    .option('--json', 'print JSON');
}

async function run(argument: string | undefined, options: Options, command: Command): Promise<void> {
  const task = (await textOrStdin(argument, 'task')).trim();
  if (task === '' || task.length > LONGEST_TASK)
    throw new CommandFailure('Give a task of up to 100,000 characters.', EXIT.usage);
  report(await startRun(task, options.checklist, await sittingIn(realPath(resolvePath('.')), options, command)));
}

async function resume(wanted: string | undefined, options: Options, command: Command): Promise<void> {
  const { id, start } = findRun(wanted, realPath(resolvePath('.')));
  if (!statOf(start.workspace)) throw new UserError(`The run's folder, ${start.workspace}, is gone.`);
  const sitting = await sittingIn(start.workspace, { role: start.role, ...options }, command);
  report(await resumeRun(id, options.message?.trim() || undefined, sitting));
}

async function sittingIn(
  folder: string,
  { role, allow = [], ...limits }: Options,
  command: Command,
): Promise<SittingOptions> {
  const opened = await openFor(command, { from: folder, role, live: true, adjustConfig: withThesaurusFromEnvironment });
  for (const words of allow) {
    const [found] = findRewrites(words, opened.view.here.rewriteRules);
    if (found) note(`Warning: --allow "${words}" does not cover its rewrite. ${describeRewrite(found)}`);
  }
  return { ...opened, folder, allow, limits, operator: terminalOperator() };
}

function report({ id, verdict, text, answer, refusals, checklist, folder }: Outcome): void {
  process.exitCode = EXIT_CODES[verdict];
  const files = { transcript: `${folder}/transcript.jsonl`, audit: `${folder}/audit.jsonl` };
  const json = { id, verdict, exit_code: process.exitCode, reason: text, answer, refusals, checklist, ...files };
  printResult(json, () => (answer ? [printable(answer)] : []));
  if (checklist?.passed) note(`Checklist ${checklist.checklist_name}: all ${checklist.total_items} items are covered.`);
  if (verdict === 'done' && refusals > 0) note(`Note: the rules refused ${counted(refusals, 'call')} during the run.`);
  note(verdict === 'done' ? `${text} Audit: ${files.audit}` : `${text} To go on: terraphim-agent code resume ${id}`);
}

function addPattern(words: string, earlier: string[] = []): string[] {
  if (words.trim() === '') throw new InvalidArgumentError('Give the words that a command must start with.');
  return [...earlier, words.trim()];
}
