import { Disposable, workspace, type Uri } from 'vscode';

/** Long enough for the server to have heard of the change too. */
const SETTLE_MS = 600;

/** Calls back a moment after a file is edited, saved, made or deleted, and no more often than that while it goes on. */
export function onFilesChanged(callback: () => void): Disposable {
  let timer: NodeJS.Timeout | undefined;
  let changedSince = false;
  const wait = (): void => {
    changedSince = false;
    timer = setTimeout(() => {
      timer = undefined;
      if (changedSince) wait();
      callback();
    }, SETTLE_MS);
  };
  const changed = (uri: Uri): void => {
    if (uri.scheme !== 'file' || uri.path.includes('/.git/')) return;
    if (timer) changedSince = true;
    else wait();
  };
  const watcher = workspace.createFileSystemWatcher('**');
  return Disposable.from(
    watcher,
    watcher.onDidCreate(changed),
    watcher.onDidChange(changed),
    watcher.onDidDelete(changed),
    workspace.onDidChangeTextDocument(({ document }) => changed(document.uri)),
    { dispose: () => clearTimeout(timer) },
  );
}
