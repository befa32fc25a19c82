import type { Event, ExtensionContext } from 'vscode';
import { UsesChangedNotification } from '../../../server/src/protocol';
import { registerCommand } from '../commands';
import type { ServerConnection } from '../server-connection';
import { GraphPanel } from './graph-panel';

export function registerGraph(context: ExtensionContext, server: ServerConnection, onConcepts: Event<string[]>): void {
  const panel = new GraphPanel(context.extensionUri, server);
  context.subscriptions.push(
    panel,
    onConcepts((names) => panel.light(names)),
    server.onStatus(() => panel.refresh()),
    server.onNotification(UsesChangedNotification, () => void panel.refresh()),
  );
  // A menu passes whatever was clicked as the argument.
  const textOf = (argument: unknown): string | undefined => (typeof argument === 'string' ? argument : undefined);
  registerCommand(context, 'terraphim.showGraph', (id: unknown, folder: unknown) =>
    panel.show(textOf(id), textOf(folder)),
  );
}
