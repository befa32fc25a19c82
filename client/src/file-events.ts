import { Disposable, workspace, type Uri } from 'vscode';

/** Calls back each time that a file is edited, saved, made or deleted. Git's own files do not count. */
export function onFileEvent(callback: (uri: Uri) => void): Disposable {
  const changed = (uri: Uri): void => {
    if (!uri.path.includes('/.git/')) callback(uri);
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
  );
}
