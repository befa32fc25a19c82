import type * as vscode from 'vscode';
import { IGNORE_TERM_COMMAND, IgnoreTermRequest } from '../../../server/src/protocol';
import { showFailure } from '../commands';
import { applyWrites } from '../edits/apply-writes';
import type { ServerConnection } from '../server-connection';

/** Handles the ignore command in the client. The server would write the config with no message and no Undo. */
export function registerIgnoreTerm(_context: vscode.ExtensionContext, server: ServerConnection): void {
  server.middleware.executeCommand = (command, args, next): unknown => {
    if (command !== IGNORE_TERM_COMMAND) return next(command, args);
    const [uri, term] = args as [string, string];
    return ignoreTerm(server, uri, term).catch(showFailure);
  };
}

async function ignoreTerm(server: ServerConnection, uri: string, term: string): Promise<void> {
  const planned = await server.request(IgnoreTermRequest, { uri, term, isDryRun: true });
  await applyWrites(server, planned, { done: `“${term}” is no longer matched in this project.` });
}
