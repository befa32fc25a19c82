import { Option, type Command } from 'commander';
import { createConnection } from 'vscode-languageserver/node';
import { serveLsp } from '../lsp/server';
import { configPathOf } from './support/globals';
import { withExamples } from './support/help';

export function define(command: Command): void {
  withExamples(command, 'terraphim-agent lsp --stdio')
    .option('--stdio', 'communicate over standard input and output (the default)')
    // VS Code's client passes these, and the protocol library reads them.
    .addOption(new Option('--node-ipc').hideHelp())
    .addOption(new Option('--clientProcessId <pid>').hideHelp())
    .action(({ nodeIpc }: { nodeIpc?: boolean }) => {
      const connection = nodeIpc ? createConnection() : createConnection(process.stdin, process.stdout);
      serveLsp(connection, { configPath: configPathOf(command) });
    });
}
