import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** What `signal.reason` is once the user or the system has asked a command to stop. */
export class Interrupt extends Error {
  /** 128 plus the signal's number, as shells report it. */
  readonly exitCode: number;

  constructor(signal: (typeof SIGNALS)[number]) {
    super('Interrupted.');
    this.exitCode = 128 + constants.signals[signal];
  }
}

/** Lets `work` stop at a safe point. After an interrupt this throws the `Interrupt`, however `work` ended. */
export async function interruptibly<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const listeners = [
    ...SIGNALS.map((name) => [name, () => controller.abort(new Interrupt(name))] as const),
    // The editor cancels by closing its channel, since on Windows a signal would leave no time to clean up.
    ['disconnect', () => controller.abort(new Interrupt('SIGINT'))] as const,
  ];
  for (const [event, listener] of listeners) process.on(event, listener);
  try {
    return await work(controller.signal);
  } finally {
    // Node delivers a signal only between turns of the event loop. Wait for two, as the first may already be under way.
    await setImmediate();
    await setImmediate();
    for (const [event, listener] of listeners) process.off(event, listener);
    controller.signal.throwIfAborted();
  }
}
