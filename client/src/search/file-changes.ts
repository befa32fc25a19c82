import { Disposable, type Uri } from 'vscode';
import { onFileEvent } from '../file-events';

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
    if (uri.scheme !== 'file') return;
    if (timer) changedSince = true;
    else wait();
  };
  return Disposable.from(onFileEvent(changed), { dispose: () => clearTimeout(timer) });
}
