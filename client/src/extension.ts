import type * as vscode from 'vscode';
import { registerRoles } from './roles';
import { ServerConnection } from './server-connection';
import { registerStatus } from './status';

let running: ServerConnection | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = (running = new ServerConnection(context));
  registerStatus(context, server);
  registerRoles(context, server);
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
