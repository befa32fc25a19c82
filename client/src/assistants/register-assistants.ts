import * as vscode from 'vscode';
import { registerCommand } from '../commands';
import type { ServerConnection } from '../server-connection';
import { messageOf } from '../wording';
import { connectAssistant } from './connect-assistant';
import { installCommandLine } from './install-command-line';
import { renewLaunchers } from './launchers';
import { provideServers } from './server-definitions';

export function registerAssistants(context: vscode.ExtensionContext, server: ServerConnection): void {
  registerCommand(context, 'terraphim.installCommandLine', () => installCommandLine(context));
  registerCommand(context, 'terraphim.connectAssistant', () => connectAssistant(context, server));
  provideServers(context, server);

  const renew = (): void => {
    try {
      renewLaunchers(context);
    } catch (error) {
      server.log.error(`The command line could not be updated: ${messageOf(error)}`);
    }
  };
  renew();
  context.subscriptions.push(
    vscode.workspace.onDidChangeConfiguration(
      (event) => event.affectsConfiguration('terraphim.ripgrepPath') && renew(),
    ),
  );
}
