import { Option, type Command } from 'commander';
import { defineHookInstall } from './hook/install';
import { readInput, writeAnswer } from './hook/io';
import { HOOK_TYPES, type HookOptions, type HookType } from './hook/options';
import { postToolUse } from './hook/post-tool-use';
import { preCommit } from './hook/pre-commit';
import { preToolUse } from './hook/pre-tool-use';
import { defineRules } from './hook/rules';
import { CommandFailure, EXIT } from './support/failure';
import { configPathOf } from './support/globals';
import { withExamples } from './support/help';
import { withRole } from './support/project';

const HANDLERS = {
  'pre-tool-use': preToolUse,
  'post-tool-use': postToolUse,
  'pre-commit': preCommit,
  'prepare-commit-msg': preCommit,
};

export function define(command: Command): void {
  withExamples(
    withRole(command),
    'terraphim-agent hook rules bun',
    'terraphim-agent hook install claude --rewrite',
    `echo '{"tool_name":"Bash","tool_input":{"command":"npm install react"}}' | terraphim-agent hook --hook-type pre-tool-use --rewrite`,
  )
    .addOption(new Option('--hook-type <type>', 'what the input is').choices(HOOK_TYPES))
    .option('--input <json>', 'the tool call; by default standard input')
    .option('--rewrite', 'change the command, besides reporting on it')
    .option('--with-guard', 'deny what the guard blocks (the default)')
    .option('--no-with-guard', 'turn the guard off')
    .option('--json', 'the output is always JSON')
    .action(hook);
  defineHookInstall(command.command('install'));
  defineRules(command.command('rules'));
}

async function hook({ hookType, ...options }: HookOptions & { hookType?: HookType }, command: Command): Promise<void> {
  if (!hookType) throw new CommandFailure(`Give --hook-type: ${HOOK_TYPES.join(', ')}.`, EXIT.usage);
  writeAnswer(await HANDLERS[hookType](readInput(options.input), { ...options, configPath: configPathOf(command) }));
}
