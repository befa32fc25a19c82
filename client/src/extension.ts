import type * as vscode from 'vscode';
import { registerGraph } from './graph/register-graph';
import { registerRoles } from './roles';
import { registerSearch } from './search/register-search';
import { ServerConnection } from './server-connection';
import { registerStatus } from './status';

let running: ServerConnection | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = (running = new ServerConnection(context));
  registerStatus(context, server);
  registerRoles(context, server);
  const { onConcepts } = registerSearch(context, server);
  registerGraph(context, server, onConcepts);
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
