import path from 'node:path';
import * as vscode from 'vscode';
import type { ServerConnection } from '../server-connection';
import { runtimeVariables, scriptOf } from './launchers';

/** Offers the editor's own chat a server for each folder, under the same config, role and trust as the editor. */
export function provideServers(context: vscode.ExtensionContext, server: ServerConnection): void {
  // Some editors that are built on VS Code lack this.
  if (!vscode.lm?.registerMcpServerDefinitionProvider) return;
  const changed = new vscode.EventEmitter<void>();
  let offered: string | undefined;
  const definitions = (): vscode.McpStdioServerDefinition[] =>
    (vscode.workspace.workspaceFolders ?? []).map((folder) => definitionOf(folder, context, server));
  context.subscriptions.push(
    changed,
    vscode.lm.registerMcpServerDefinitionProvider('terraphim', {
      onDidChangeMcpServerDefinitions: changed.event,
      provideMcpServerDefinitions: definitions,
    }),
    // A change of folders, role, trust or settings ends in a status, and so does each edit of the glossary.
    server.onStatus((statuses) => {
      const now = JSON.stringify(definitions());
      if (statuses.length === 0 || now === offered) return;
      offered = now;
      changed.fire();
    }),
  );
}

function definitionOf(
  folder: vscode.WorkspaceFolder,
  context: vscode.ExtensionContext,
  server: ServerConnection,
): vscode.McpStdioServerDefinition {
  const folders = vscode.workspace.workspaceFolders!;
  const config = vscode.workspace.getConfiguration('terraphim').get<string>('configPath');
  const status = server.statuses.find((one) => one.folder === folder.uri.toString());
  return new vscode.McpStdioServerDefinition(
    folders.length > 1 ? `Terraphim Lens (${folder.name})` : 'Terraphim Lens',
    process.execPath,
    [
      scriptOf(context, 'terraphim_mcp_server'),
      `--workspace=${folder.uri.fsPath}`,
      ...(config ? [`--config=${path.resolve(folders[0]!.uri.fsPath, config)}`] : []),
      ...(status && status.role !== status.roles[0] ? [`--role=${status.role}`] : []),
      ...(vscode.workspace.isTrusted ? ['--trusted'] : []),
    ],
    runtimeVariables(context),
    (context.extension.packageJSON as { version: string }).version,
  );
}
