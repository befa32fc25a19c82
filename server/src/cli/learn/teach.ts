import type { Command } from 'commander';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { carryOut, type Proposal } from '../../agent/learn/proposal';
import { lessonOf, proposeRule } from '../../agent/learn/propose-rule';
import { proposeItemSynonym, proposeSynonym } from '../../agent/learn/propose-synonym';
import { findLearning } from '../../agent/learn/store';
import { UserError } from '../../host/user-error';
import type { Project } from '../../project/project';
import type { View } from '../../project/view';
import { ask, canAsk } from '../support/ask';
import { CommandFailure, EXIT } from '../support/failure';
import { withExamples } from '../support/help';
import { isJson, note, oneLine, print, printable, printResult } from '../support/output';
import { openFor, withRole } from '../support/project';

interface Options {
  yes?: boolean;
  checklist?: string;
}

export function defineTeaching(learn: Command): void {
  const teaching = (name: string, ...examples: string[]): Command =>
    withRole(withExamples(learn.command(name), ...examples.map((rest) => `terraphim-agent learn ${name} ${rest}`)))
      .option('--yes', 'write the change without asking')
      .option('--json', 'print JSON');
  teaching('rule', '3f9a1c2e', '"npm install" "bun add"')
    .description('turn a correction into a rewrite rule')
    .argument('<id-or-old>', "a corrected learning's id, or the command words to replace")
    .argument('[new]', 'the words that replace them')
    .action(rule);
  teaching('synonym', 'bill Invoice', '"covered by specs" tests --checklist code_review')
    .description('add a synonym to a concept or to a checklist item')
    .argument('<id-or-term>', "a corrected learning's id, or the new term")
    .argument('[of]', 'the concept or item that it means')
    .option('--checklist <name>', 'add it to an item of this checklist')
    .action(synonym);
}

async function rule(first: string, to: string | undefined, options: Options, command: Command): Promise<void> {
  const lesson = to === undefined ? lessonOf(...correctionOf(first)) : { from: first, to };
  const { project } = await openFor(command);
  await offer(project, (view) => proposeRule(view, lesson), options);
}

async function synonym(first: string, second: string | undefined, options: Options, command: Command): Promise<void> {
  const { checklist } = options;
  if (checklist && second === undefined) throw new CommandFailure('Name the item after the term.', EXIT.usage);
  const [term, of] = second === undefined ? correctionOf(first) : [first, second];
  const { project } = await openFor(command);
  const plan = (view: View): Proposal =>
    checklist ? proposeItemSynonym(view, term, of, checklist) : proposeSynonym(view, term, of);
  await offer(project, plan, options);
}

function correctionOf(id: string): [wrong: string, right: string] {
  const { command, correction } = findLearning(id);
  if (correction) return [command, correction];
  throw new UserError(`That learning has no correction yet. Add one with \`learn correct ${id} --correction TEXT\`.`);
}

async function offer(project: Project, plan: (view: View) => Proposal, { yes = false }: Options): Promise<void> {
  const view = project.view().here;
  const { path, before, after, notice } = plan(view);
  view.confinement.assertWritable(path);
  if (notice) note(notice);
  const name = view.nameOf(path);
  const oldName = before === '' ? '/dev/null' : name;
  const diff = createTwoFilesPatch(oldName, name, before, after, undefined, undefined, {
    headerOptions: FILE_HEADERS_ONLY,
  });
  if (!isJson()) print(printable(diff.trimEnd()));
  const written = yes || (!isJson() && canAsk() && /^y(?:es)?$/.test(await ask('Write this? [y/N]')));
  if (written) await carryOut(project, plan);
  else note('Nothing was written. --yes writes it.');
  printResult({ path, diff, written }, () => (written ? [oneLine(`Written: ${name}`)] : []));
}
