import { Command } from 'commander';
import { version } from '../../../package.json';
import { COMMANDS } from './commands';
import { reportFailure } from './support/failure';

export async function main(args: string[]): Promise<void> {
  const program = new Command('terraphim-agent')
    .description("Terraphim Lens: your team's glossary, for editors, terminals and coding agents.")
    .version(version)
    .option('--config <file>', "take roles from this file, in place of your own and the project's")
    .exitOverride()
    .hook('preSubcommand', async (_, command) => {
      (await COMMANDS.find(({ name }) => name === command.name())?.load())?.define(command);
    });
  for (const { name, aliases = [], summary } of COMMANDS) program.command(name).aliases(aliases).description(summary);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    reportFailure(error);
  }
}
