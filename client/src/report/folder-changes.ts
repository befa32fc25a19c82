import { Disposable, workspace, type Uri } from 'vscode';
import { UsesChangedNotification } from '../../../server/src/protocol';
import { onFileEvent } from '../file-events';
import type { ServerConnection } from '../server-connection';

/**
 * Calls back when a file in the folder or a glossary has changed and the server has seen the change. The server's
 * notification is not enough by itself, as it also comes for other folders and when a file is only opened.
 */
export function watchFolder(server: ServerConnection, folder: Uri, onChange: () => void): Disposable {
  let isTouched = false;
  return Disposable.from(
    onFileEvent((uri) => {
      if (workspace.getWorkspaceFolder(uri)?.uri.toString() === folder.toString()) isTouched = true;
    }),
    server.onStatus(() => (isTouched = true)),
    server.onNotification(UsesChangedNotification, () => {
      if (!isTouched) return;
      isTouched = false;
      onChange();
    }),
  );
}
