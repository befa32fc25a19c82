/** How much longer the other sources may take, once one has results. */
const GRACE_MS = 3000;

/** The sources that share one reply. Its signal tells those that lag behind to stop. */
export class Race {
  readonly #over = new AbortController();

  get signal(): AbortSignal {
    return this.#over.signal;
  }

  /** A source that found nothing is not being held back, so it hurries nobody. */
  finished(results: number): void {
    if (results > 0) setTimeout(() => this.#over.abort(), GRACE_MS).unref();
  }
}
