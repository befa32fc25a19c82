#!/usr/bin/env node
import { Command, Option } from 'commander';
import { version } from '../../../package.json';
import { serveLsp } from '../lsp/server';
import { resolvePath } from '../workspace/paths';
import { UserError } from '../workspace/user-error';
import { trust } from './trust';

const EXIT_FAILURE = 1;
const EXIT_USAGE = 2;

const program = new Command('terraphim-agent')
  .description("Terraphim Lens: your team's glossary, for any editor.")
  .version(version)
  .option('--config <file>', "take roles from this file, in place of your own and the project's")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_USAGE));

program
  .command('lsp')
  .description('run the language server')
  .option('--stdio', 'speak on standard input and output (the default)')
  // VS Code's client passes these, and the protocol library reads them.
  .addOption(new Option('--node-ipc').hideHelp())
  .addOption(new Option('--clientProcessId <pid>').hideHelp())
  .action(() => {
    const { config } = program.opts<{ config?: string }>();
    serveLsp(config ? resolvePath(config) : undefined);
  });

program
  .command('trust')
  .description("let a project's config name hosts, outside paths and variables")
  .argument('[folder]', 'the project; by default the one around the current folder')
  .option('--revoke', 'take the trust back')
  .action(trust);

try {
  program.parse();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`Error: ${error.message}`);
  process.exitCode = EXIT_FAILURE;
}
