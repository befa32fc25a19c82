import type { Event, ExtensionContext } from 'vscode';
import { registerCommand } from '../commands';
import type { ServerConnection } from '../server-connection';
import { GraphPanel } from './graph-panel';

export function registerGraph(context: ExtensionContext, server: ServerConnection, onConcepts: Event<string[]>): void {
  const panel = new GraphPanel(context.extensionUri, server);
  context.subscriptions.push(
    panel,
    onConcepts((names) => panel.light(names)),
    server.onStatus(() => panel.load()),
  );
  // A menu passes whatever was clicked as the argument.
  registerCommand(context, 'terraphim.showGraph', (id: unknown) => panel.show(typeof id === 'string' ? id : undefined));
}
