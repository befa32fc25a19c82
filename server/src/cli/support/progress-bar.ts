import { clearLine, cursorTo } from 'node:readline';

const BAR_WIDTH = 20;
const REDRAW_MS = 100;

/** A line on standard error that is drawn again and again. It is shown only on a terminal, and not for quick work. */
export class ProgressBar {
  #shownAt = performance.now();

  show(done: number, total: number, figures: string): void {
    if (!process.stderr.isTTY || performance.now() < this.#shownAt + REDRAW_MS) return;
    this.#shownAt = performance.now();
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / (total || 1))).padEnd(BAR_WIDTH, '░');
    this.clear();
    // The line is cut to the terminal's width, since a wrapped line could not be cleared.
    process.stderr.write(`${`${bar} ${figures}`.slice(0, (process.stderr.columns || Infinity) - 1)}\r`);
  }

  clear(): void {
    if (!process.stderr.isTTY) return;
    // Go to the start of the line first, as the terminal's echo of Ctrl+C moves the cursor.
    cursorTo(process.stderr, 0);
    clearLine(process.stderr, 0);
  }
}
