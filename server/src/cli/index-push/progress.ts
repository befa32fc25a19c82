import { withCommas } from '../../core/text/counted';
import type { PushReport } from '../../services/shared-index/push';
import { note } from '../support/output';
import { ProgressBar } from '../support/progress-bar';

const LOG_LINE_MS = 10_000;

/** A bar on a terminal, and a plain line now and then in a log. Both go to standard error. */
export class PushProgress {
  readonly #bar = new ProgressBar();
  #loggedAt = performance.now();

  show({ read, total, sent, removed }: PushReport): void {
    const figures = `${withCommas(read)} of ${withCommas(total)} files read, ${withCommas(sent)} sent, ${withCommas(removed)} removed`;
    this.#bar.show(read, total, figures);
    if (process.stderr.isTTY || performance.now() < this.#loggedAt + LOG_LINE_MS) return;
    this.#loggedAt = performance.now();
    note(figures);
  }

  /** Prints a permanent line in place of the bar. */
  note(message: string): void {
    this.clear();
    note(message);
  }

  clear(): void {
    this.#bar.clear();
  }
}
