import * as vscode from 'vscode';
import { registerCommand } from './commands';
import type { ServerConnection } from './server-connection';
import { literal } from './wording';

export function registerRoles(context: vscode.ExtensionContext, server: ServerConnection): void {
  registerCommand(context, 'terraphim.selectRole', async (choice: { folder?: string; role?: string } = {}) => {
    const status = server.statuses.find(({ folder }) => folder === choice.folder) ?? server.activeFolder();
    if (!status) throw new Error('Open a folder first. Roles belong to a folder.');
    const role = choice.role ?? (await pickRole(status.roles, status.role));
    if (role !== undefined) await server.selectRole(status.folder, role);
  });
}

async function pickRole(roles: string[], current: string): Promise<string | undefined> {
  const items = roles.map((role) => ({ role, label: literal(role), description: role === current ? 'selected' : '' }));
  const placeHolder = 'A role chooses the glossary, and the sources to search';
  return (await vscode.window.showQuickPick(items, { title: 'Select Role', placeHolder }))?.role;
}
