import type { Command } from 'commander';
import { defineInstall } from './mcp/install';
import { defineServe } from './mcp/serve';
import { withExamples } from './support/help';

export function define(command: Command): void {
  withExamples(
    defineServe(command),
    'terraphim-agent mcp install claude',
    'terraphim-agent mcp --sse --bind 127.0.0.1:8000',
  );
  defineInstall(command.command('install'));
}
