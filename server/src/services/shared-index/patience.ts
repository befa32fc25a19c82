/** How a push waits for a cluster that is busy, or that has lost a node. */
import { setTimeout as delay } from 'node:timers/promises';
import { HttpFailure } from '../../host/http';
import { RemoteFailure } from '../remote/replies';

/** Two minutes in all, which is enough to elect a cluster manager and to promote a replica. */
const PAUSES_MS = [500, 1000, 2000, 4000, 8000, 15_000, 30_000, 30_000, 30_000];
const LONGEST_ASKED_PAUSE_MS = 60_000;
/**
 * Fewer retries for a hang, since each try is long, and for an address that has never answered, which is probably
 * wrong.
 */
const FEW_RETRIES = 2;

/** The cluster answered, but only for a part of the work. */
export class Incomplete extends RemoteFailure {
  constructor(message: string) {
    super('failed', message);
  }
}

/** Whether the status may be temporary. A node that dies gives a 500 to the requests that were on their way to it. */
export function mayPass(status: number): boolean {
  return [408, 429, 500, 502, 503, 504].includes(status);
}

export class Patience {
  #hasAnswered = false;

  constructor(
    private readonly onPause: (cause: string, pauseMs: number) => void,
    private readonly signal: AbortSignal,
  ) {}

  /** Retries `work` while its failure may be temporary, so it must be safe to repeat. */
  async retrying<T>(work: () => Promise<T>): Promise<T> {
    let silences = 0;
    for (let tries = 0; ; tries++) {
      try {
        const result = await work();
        this.#hasAnswered = true;
        return result;
      } catch (error) {
        this.#hasAnswered ||= error instanceof RemoteFailure;
        if (!isTemporary(error) || tries === PAUSES_MS.length) throw error;
        const isSilence = error instanceof HttpFailure && (error.kind === 'slow' || !this.#hasAnswered);
        if (isSilence && ++silences > FEW_RETRIES) throw error;
        // The pause is randomised, so that jobs which were refused together do not retry together.
        const pauseMs = Math.max(PAUSES_MS[tries]! * (0.75 + Math.random() / 2), askedPauseMs(error));
        this.onPause(error.message, pauseMs);
        await delay(pauseMs, undefined, { signal: this.signal });
      }
    }
  }
}

function isTemporary(error: unknown): error is HttpFailure | RemoteFailure {
  if (error instanceof HttpFailure) return error.kind === 'offline' || error.kind === 'slow';
  if (error instanceof Incomplete) return true;
  return error instanceof RemoteFailure && error.kind !== 'blocked' && mayPass(error.status ?? 0);
}

function askedPauseMs(error: HttpFailure | RemoteFailure): number {
  const seconds = error instanceof RemoteFailure ? Number(error.retryAfter) : 0;
  return Math.min(seconds * 1000 || 0, LONGEST_ASKED_PAUSE_MS);
}
