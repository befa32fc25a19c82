import { Option, type Command } from 'commander';
import { SHELL_KINDS, type ShellKind } from '../core/shell/command';
import { describeVerdict, strictest, UNPARSED, type GuardVerdict } from '../core/shell/guard';
import { resolvePath } from '../host/paths';
import { projectRootAround } from '../project/project-root';
import { guardLine } from '../services/gate/judge';
import { EXIT } from './support/failure';
import { withExamples } from './support/help';
import { textOrStdin } from './support/input';
import { isJson, note, oneLine, printJson, printLines } from './support/output';

interface Options {
  failOpen?: boolean;
  explain?: boolean;
  shell?: ShellKind;
  guardThesaurus?: string;
  guardAllowlist?: string;
}

export function define(command: Command): void {
  withExamples(
    command,
    "terraphim-agent guard 'git push --force'",
    "terraphim-agent guard --explain 'make && sudo make install'",
  )
    .argument('[command]', 'a line of sh, PowerShell or cmd, which is read and never run; by default standard input')
    .option('--json', 'print the decision as JSON, and exit 0 whatever it is')
    .option('--explain', 'show the decision on each command in the line')
    .addOption(new Option('--shell <name>', 'the shell that will run it; by default worked out').choices(SHELL_KINDS))
    .option('--fail-open', 'exit 0 on a block too')
    .option('--guard-thesaurus <file>', 'a Terraphim AI list, in place of the built-in block rules')
    .option('--guard-allowlist <file>', 'a Terraphim AI list, in place of the built-in allow rules')
    .action(guard);
}

async function guard(argument: string | undefined, options: Options): Promise<void> {
  const command = (await textOrStdin(argument, 'command')).trimEnd();
  const lists = { block: options.guardThesaurus, allow: options.guardAllowlist };
  const { verdicts, problems } = guardLine(command, projectRootAround(), {
    lists,
    shell: options.shell,
    cwd: resolvePath('.'),
  });
  for (const { message } of problems) note(`Warning: ${message}`);
  const verdict = strictest(verdicts);
  if (isJson()) {
    return printJson({ ...verdict, command, stages: options.explain ? verdicts.map(stageOf) : undefined });
  }
  if (options.explain) printLines(verdicts.map(explanationOf));
  else if (verdict.rule === UNPARSED) note(`Warning: ${describeVerdict(verdict)}`);
  if (verdict.decision !== 'block') return;
  note(`BLOCKED: ${describeVerdict(verdict)}`);
  if (!options.failOpen) process.exitCode = EXIT.failure;
}

function stageOf({ part, rule, pattern, decision }: GuardVerdict): object {
  const stage = rule ? { allow: 'allowlist', sandbox: 'suspicious', block: 'destructive' }[decision] : 'default';
  return { stage, matched: rule !== undefined, matched_term: pattern, outcome: decision, rule, part };
}

function explanationOf(verdict: GuardVerdict): string {
  const why = verdict.rule ? `  # ${describeVerdict(verdict)}` : '';
  return oneLine(`${verdict.decision.padEnd(7)}  ${verdict.part ?? ''}${why}`);
}
