/** How much longer the other sources may take, once one has results. */
const GRACE_MS = 3000;

/** Limits how long fast sources wait for slow ones in the same search. Its signal tells the slow ones to stop. */
export class Race {
  readonly #over = new AbortController();

  get signal(): AbortSignal {
    return this.#over.signal;
  }

  /** Starts the countdown, unless the source found nothing, as then no results are waiting to be shown. */
  finished(results: number): void {
    if (results > 0) setTimeout(() => this.#over.abort(), GRACE_MS).unref();
  }
}
