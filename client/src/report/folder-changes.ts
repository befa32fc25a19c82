import { Disposable, workspace, type Uri } from 'vscode';
import { UsesChangedNotification } from '../../../server/src/protocol';
import type { ServerConnection } from '../server-connection';

/**
 * Calls back when a file of the folder or a glossary has changed, and the server has the change.
 * The server's notice alone would not do: it also comes for other folders, and when a file is merely opened.
 */
export function watchFolder(server: ServerConnection, folder: Uri, onChange: () => void): Disposable {
  let isTouched = false;
  const changed = (uri: Uri): void => {
    const isOwn = workspace.getWorkspaceFolder(uri)?.uri.toString() === folder.toString();
    if (isOwn && !uri.path.includes('/.git/')) isTouched = true;
  };
  const watcher = workspace.createFileSystemWatcher('**');
  return Disposable.from(
    watcher,
    watcher.onDidCreate(changed),
    watcher.onDidChange(changed),
    watcher.onDidDelete(changed),
    workspace.onDidChangeTextDocument(
      ({ document, contentChanges }) => contentChanges.length > 0 && changed(document.uri),
    ),
    server.onStatus(() => (isTouched = true)),
    server.onNotification(UsesChangedNotification, () => {
      if (!isTouched) return;
      isTouched = false;
      onChange();
    }),
  );
}
