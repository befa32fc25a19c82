import type { StepListener } from '../../evaluate/measure/metrics';
import type { EvaluationMessage } from '../../protocol';
import { CommandFailure, EXIT } from '../support/failure';
import { Interrupt, interruptibly } from '../support/interrupt';
import { note } from '../support/output';
/** Reports each step to the terminal or the editor, and lets `work` clean up after an interrupt. */
export async function withSteps<T>(work: (progress: StepListener) => Promise<T>): Promise<T> {
  const onStep = (step: string): void => {
    if (process.connected) process.send?.({ step } satisfies EvaluationMessage);
    else if (process.stderr.isTTY) note(step);
  };
  try {
    return await interruptibly((signal) => work({ signal, onStep }));
  } catch (error) {
    throw error instanceof Interrupt
      ? new CommandFailure('Interrupted. There is no verdict.', EXIT.interrupted)
      : error;
  }
}
