import { Disposable, type Uri } from 'vscode';
import { onFileEvent } from '../file-events';

/** How long to wait after a change, so that the server has seen it too. */
const SETTLE_MS = 600;

/** Calls back shortly after a file is edited, saved, created or deleted, and at most once in each `SETTLE_MS`. */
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
