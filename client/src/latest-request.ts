import { CancellationTokenSource, type CancellationToken } from 'vscode';
import { messageOf } from './wording';

type Outcome<T> = { reply: T } | { error: string };

/** A series of requests of which only the newest matters. */
export class LatestRequest {
  #running: CancellationTokenSource | undefined;

  get busy(): boolean {
    return this.#running !== undefined;
  }

  /**
   * Cancels the previous request and sends this one. Returns undefined if this one is cancelled too, even after a
   * reply.
   */
  async run<T>(send: (token: CancellationToken) => Promise<T>): Promise<Outcome<T> | undefined> {
    this.cancel();
    const source = (this.#running = new CancellationTokenSource());
    const outcome = await send(source.token).then(
      (reply) => ({ reply }),
      (error: unknown) => ({ error: messageOf(error) }),
    );
    if (this.#running !== source) return undefined;
    this.#running = undefined;
    return outcome;
  }

  cancel(): void {
    this.#running?.cancel();
    this.#running = undefined;
  }
}
