const FIRST_WAIT_MS = 30_000;
const LONGEST_OWN_WAIT_MS = 8 * 60_000;
const LONGEST_ASKED_WAIT_MS = 60 * 60_000;
/** If a service limits us again within this time after a wait, the next wait is doubled. */
const RELAPSE_MS = 60_000;

/** When each service may be asked again after a rate limit. */
export class BackOff {
  readonly #waits = new Map<string, { until: number; length: number }>();

  secondsLeft(location: string): number {
    return Math.max(0, Math.ceil(((this.#waits.get(location)?.until ?? 0) - Date.now()) / 1000));
  }

  /** `retryAfter` is the header: seconds or a date. */
  start(location: string, retryAfter = ''): void {
    const now = Date.now();
    const last = this.#waits.get(location);
    const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now;
    if (last && now < last.until && !(now + asked > last.until)) return;
    const own = last && now < last.until + RELAPSE_MS ? Math.max(last.length * 2, FIRST_WAIT_MS) : FIRST_WAIT_MS;
    const length = Number.isNaN(asked)
      ? Math.min(own, LONGEST_OWN_WAIT_MS)
      : Math.min(Math.max(asked, 1000), LONGEST_ASKED_WAIT_MS);
    this.#waits.set(location, { until: now + length, length });
  }
}
