import { Command, Option } from 'commander';
import { installedPath } from '../host/installation';
import { COMMAND_GROUPS, COMMANDS } from './commands';
import { keepFromBlocking } from './hook/exit-code';
import { withExamples } from './support/help';
import { note } from './support/output';
import { runProgram } from './support/run';

export async function runAgent(args: string[]): Promise<void> {
  await main(args);
  keepFromBlocking(args);
}

export async function runGrep(args: string[]): Promise<void> {
  const program = new Command('terraphim-grep');
  (await import('./grep')).define(program);
  await runProgram(program, args);
}

export async function runMcpServer(args: string[]): Promise<void> {
  const program = new Command('terraphim_mcp_server').description(
    'Serves your glossary and your files to coding assistants, over the Model Context Protocol.',
  );
  (await import('./mcp/serve')).defineServe(program);
  withExamples(program, 'terraphim_mcp_server', 'terraphim_mcp_server --sse --bind 127.0.0.1:8000');
  await runProgram(program, args);
}

async function main(args: string[]): Promise<void> {
  const program = new Command('terraphim-agent')
    .description("Terraphim Lens: your team's glossary, for editors, terminals and coding agents.")
    .helpCommand(false)
    // These are accepted and ignored, for scripts written for Terraphim. Lens has no such server and no full-screen
    // view.
    .addOption(new Option('--server').hideHelp())
    .addOption(new Option('--server-url <url>').hideHelp())
    .addOption(new Option('--transparent').hideHelp())
    .on('option:server', () => note('Note: --server is ignored. The answer comes from your own files.'))
    .hook('preSubcommand', async (_, command) => {
      (await COMMANDS.find(({ name }) => name === command.name())?.load())?.define(command);
    });
  for (const [heading, commands] of Object.entries(COMMAND_GROUPS))
    for (const { name, aliases = [], summary } of commands)
      program.command(name).aliases(aliases).description(summary).helpGroup(heading);
  // This replaces Commander's `help`, which would describe a command before its options are loaded.
  withExamples(program.command('help [command...]'), 'terraphim-agent help roles select')
    .description("show a command's options")
    .helpGroup('Get help:')
    .action((names: string[]) => main([...names, '--help']));
  program.addHelpText('after', `\nThe manual is in ${installedPath('docs')}`);
  withExamples(
    program,
    'terraphim-agent adopt               # find the glossary that this project has',
    'terraphim-agent report              # see which words it spells in two ways',
    'terraphim-agent check docs          # list the warnings',
    'terraphim-agent check docs --fix    # apply the safe fixes',
    'terraphim-agent search "screen reader"',
  );
  await runProgram(program, args.length > 0 ? args : ['--help']);
}
