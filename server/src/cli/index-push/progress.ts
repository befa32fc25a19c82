import type { PushReport } from '../../services/shared-index/push';
import { note } from '../support/output';

const BAR_WIDTH = 20;
const REDRAW_MS = 100;
const LOG_LINE_MS = 10_000;

/** A bar on a terminal, and a plain line now and then in a log. Both go to standard error. */
export class PushProgress {
  readonly #isTerminal = process.stderr.isTTY;
  readonly #periodMs = this.#isTerminal ? REDRAW_MS : LOG_LINE_MS;
  #shownAt = performance.now();

  show({ read, total, sent, removed }: PushReport): void {
    if (performance.now() < this.#shownAt + this.#periodMs) return;
    this.#shownAt = performance.now();
    const figures = `${withCommas(read)} of ${withCommas(total)} files read, ${withCommas(sent)} sent, ${withCommas(removed)} removed`;
    if (!this.#isTerminal) return note(figures);
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * read) / (total || 1))).padEnd(BAR_WIDTH, '░');
    this.clear();
    // A line that wraps could not be cleared.
    process.stderr.write(`${`${bar} ${figures}`.slice(0, (process.stderr.columns || Infinity) - 1)}\r`);
  }

  /** A line that stays. */
  note(message: string): void {
    this.clear();
    note(message);
  }

  clear(): void {
    if (this.#isTerminal) process.stderr.clearLine(0);
  }
}

export function withCommas(count: number): string {
  return count.toLocaleString('en-US');
}
