import { EventEmitter, type Disposable } from 'vscode';
import { IndexProgressNotification, type IndexProgress } from '../../../server/src/protocol';
import type { ServerConnection } from '../server-connection';

/** Remembers the progress of each folder's index. The server reports only changes, and a search tab may open later. */
export class IndexStates implements Disposable {
  readonly #changed = new EventEmitter<{ hasEnded: boolean }>();
  readonly onChange = this.#changed.event;
  readonly #states = new Map<string, IndexProgress>();
  readonly #subscription: Disposable;

  constructor(server: ServerConnection) {
    this.#subscription = server.onNotification(IndexProgressNotification, (progress) => {
      const hasEnded = this.of(progress.folder)?.state === 'building' && progress.state !== 'building';
      this.#states.set(progress.folder, progress);
      this.#changed.fire({ hasEnded });
    });
  }

  of(folder: string): IndexProgress | undefined {
    return this.#states.get(folder);
  }

  dispose(): void {
    this.#subscription.dispose();
    this.#changed.dispose();
  }
}
