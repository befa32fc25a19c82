import { Argument, type Command } from 'commander';
import { rivalRules, type RewriteRule } from '../../core/shell/rewrite-rules';
import { displayPath } from '../../host/paths';
import { copyStarterRules, STARTER_RULES } from '../../services/setup/starters';
import { withExamples } from '../support/help';
import { note, oneLine, printResult } from '../support/output';
import { openFor } from '../support/project';

export function defineRules(command: Command): void {
  withExamples(command, 'terraphim-agent hook rules bun', 'terraphim-agent hook rules')
    .description('list the rewrite rules, or add a starter set to .terraphim/rewrite')
    .addArgument(new Argument('[starter]', 'the tool that the project uses').choices(STARTER_RULES))
    .option('--json', 'print JSON')
    .action(rules);
}

async function rules(starter: string | undefined, _: unknown, command: Command): Promise<void> {
  const { project, view } = await openFor(command);
  if (starter === undefined) {
    warnOfRivals(view.rewriteRules);
    const listed = view.rewriteRules.map(summaryOf);
    const lines = listed.map(({ from, to, file }) => oneLine(`${from.join(', ')} → ${to}  (${file})`));
    const none = `There are no rewrite rules. \`terraphim-agent hook rules ${STARTER_RULES.join('|')}\` adds some.`;
    return printResult({ rules: listed }, () => (lines.length > 0 ? lines : [none]));
  }
  const { written, kept } = copyStarterRules(project, starter);
  warnOfRivals(project.view().rewriteRules);
  const lines = (verb: string, files: string[]): string[] =>
    files.map((file) => oneLine(`${verb} ${displayPath(project.folder, file)}`));
  printResult({ written, kept }, () => [...lines('Wrote', written), ...lines('Kept', kept)]);
  note('The editor and `check` now warn of the replaced commands in docs and scripts too (avoided-command).');
}

function warnOfRivals(all: readonly RewriteRule[]): void {
  for (const [first, second] of rivalRules(all))
    note(`Warning: ${first.file} and ${second.file} rewrite the same command. Keep one of them.`);
}

function summaryOf({ from, to, file }: RewriteRule): { from: string[]; to: string; file: string } {
  return { from: from.map((words) => words.join(' ')), to: to.join(' '), file };
}
