import type { Command } from 'commander';
import { defineMcpInstall } from './mcp/install';
import { defineServe } from './mcp/serve';
import { CommandFailure, EXIT } from './support/failure';
import { withExamples } from './support/help';

export function define(command: Command): void {
  const serverFlags = defineServe(command).options.filter(({ long }) => long !== '--tools');
  withExamples(
    command,
    'terraphim-agent mcp install claude',
    'terraphim-agent mcp --tools core',
    'terraphim-agent mcp --sse --bind 127.0.0.1:8000',
  );
  // `mcp` takes its flags from anywhere on the line, so they would be dropped without a word.
  const install = command.command('install').hook('preAction', () => {
    const given = serverFlags.find((flag) => command.getOptionValueSource(flag.attributeName()) === 'cli');
    if (!given) return;
    const message = `${given.long} is for running the server. Install without it, then add it to the entry's arguments.`;
    throw new CommandFailure(message, EXIT.usage);
  });
  defineMcpInstall(install);
}
