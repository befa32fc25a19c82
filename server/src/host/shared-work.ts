interface Round<T> {
  result: Promise<T>;
  stop: AbortController;
  waiting: number;
}

/**
 * Work that several callers want at about the same time. It runs one round at a time, and all who ask meanwhile share
 * the next round, so that nobody gets a result that was started before they asked.
 */
export class SharedWork<T> {
  #last: Promise<unknown> = Promise.resolve();
  #next: Round<T> | undefined;

  constructor(private readonly work: (signal: AbortSignal) => Promise<T>) {}

  /** Rejects once `signal` aborts. The round itself stops only when nobody waits for it. */
  async run(signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    if (!this.#next || this.#next.stop.signal.aborted) this.#next = this.#plan();
    const round = this.#next;
    round.waiting++;
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        if (--round.waiting === 0) round.stop.abort();
        reject(signal!.reason as Error);
      };
      signal?.addEventListener('abort', leave);
      void round.result.then(resolve, reject).finally(() => signal?.removeEventListener('abort', leave));
    });
  }

  #plan(): Round<T> {
    const stop = new AbortController();
    const result = this.#last.then(() => {
      stop.signal.throwIfAborted();
      this.#next = undefined;
      return this.work(stop.signal);
    });
    this.#last = result.catch(() => {});
    return { result, stop, waiting: 0 };
  }
}
