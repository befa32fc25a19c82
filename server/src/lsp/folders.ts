import {
  DidChangeWatchedFilesNotification,
  DidChangeWorkspaceFoldersNotification,
  type InitializeParams,
} from 'vscode-languageserver/node';
import { pathOfUri } from '../host/uris';
import type { InitializationOptions } from '../protocol';
import type { LspSession } from './session';

/** Keeps the workspace's folders and files in step with the client's. */
export function registerFolders(
  { connection, workspace, documents }: LspSession,
  params: InitializeParams,
  onInitialized: () => void,
): void {
  const { selectedRoles = {} } = (params.initializationOptions ?? {}) as InitializationOptions;
  const add = (uri: string): void => {
    const folder = pathOfUri(uri);
    const picked = Object.entries(selectedRoles).find(([other]) => pathOfUri(other) === folder);
    if (folder) workspace.addFolder(folder).pickedRole = picked?.[1];
  };
  const roots = params.workspaceFolders?.map(({ uri }) => uri) ?? [];
  if (roots.length === 0 && params.rootUri) roots.push(params.rootUri);
  roots.forEach(add);

  connection.onInitialized(() => {
    onInitialized();
    if (workspace.receivesFileEvents) {
      void connection.client.register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] });
    }
    // Register this after initialisation, to replace the library's handler, which needs the client to declare support.
    connection.onNotification(DidChangeWorkspaceFoldersNotification.type, ({ event }) => {
      for (const { uri } of event.removed) workspace.removeFolder(pathOfUri(uri) ?? '');
      for (const { uri } of event.added) add(uri);
      workspace.events.emit('change');
    });
    workspace.events.emit('change');
  });

  connection.onDidChangeWatchedFiles(({ changes }) =>
    workspace.filesChanged(changes.flatMap(({ uri }) => pathOfUri(uri) ?? [])),
  );

  if (roots.length === 0) {
    documents.open.onDidOpen(({ document }) => {
      const path = pathOfUri(document.uri);
      if (path && workspace.addFolderAround(path)) workspace.events.emit('change');
    });
  }
}
