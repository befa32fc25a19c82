import { Command, Option } from 'commander';
import { COMMANDS } from './commands';
import { withExamples } from './support/help';
import { note } from './support/output';
import { runProgram } from './support/run';

export async function main(args: string[]): Promise<void> {
  const program = new Command('terraphim-agent')
    .description("Terraphim Lens: your team's glossary, for editors, terminals and coding agents.")
    .helpCommand(false)
    // Terraphim's scripts pass these. There is no server to ask, and no full-screen view.
    .addOption(new Option('--server').hideHelp())
    .addOption(new Option('--server-url <url>').hideHelp())
    .addOption(new Option('--transparent').hideHelp())
    .on('option:server', () => note('Note: --server is ignored. The answer comes from your own files.'))
    .hook('preSubcommand', async (_, command) => {
      (await COMMANDS.find(({ name }) => name === command.name())?.load())?.define(command);
    });
  for (const { name, aliases = [], summary } of COMMANDS) program.command(name).aliases(aliases).description(summary);
  // Commander's own would show a command that has not been loaded.
  withExamples(program.command('help [command...]'), 'terraphim-agent help roles select')
    .description("show a command's options")
    .action((names: string[]) => main([...names, '--help']));
  withExamples(
    program,
    'terraphim-agent setup',
    'terraphim-agent search "screen reader"',
    'terraphim-agent check docs',
  );
  await runProgram(program, args.length > 0 ? args : ['--help']);
}
