import type { Progress } from '../../evaluate/measure/metrics';
import type { EvaluationMessage } from '../../protocol';
import { CommandFailure, EXIT } from '../support/failure';
import { note } from '../support/output';

/** The editor cancels by closing its channel, since on Windows a signal would leave no time to clean up. */
const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect'];

/** Tells each step to a terminal or the editor, and turns an interrupt into an orderly end. */
export async function interruptibly<T>(work: (progress: Progress) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const interrupt = (): void =>
    controller.abort(new CommandFailure('Interrupted. There is no verdict.', EXIT.interrupted));
  const onStep = (step: string): void => {
    if (process.connected) process.send?.({ step } satisfies EvaluationMessage);
    else if (process.stderr.isTTY) note(step);
  };
  for (const event of INTERRUPTS) process.on(event, interrupt);
  try {
    const result = await work({ signal: controller.signal, onStep });
    controller.signal.throwIfAborted();
    return result;
  } finally {
    for (const event of INTERRUPTS) process.off(event, interrupt);
  }
}
