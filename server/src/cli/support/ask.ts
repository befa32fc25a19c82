import { createInterface } from 'node:readline/promises';

/** Whether a person can see a question and answer it. */
export function canAsk(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY;
}

/** The answer in lower case; empty if the input ends or `signal` aborts. Ctrl+C is an interrupt, as anywhere else. */
export async function ask(question: string, signal?: AbortSignal): Promise<string> {
  if (process.stdin.readableEnded) return '';
  // With `terminal: false`, the terminal edits the line itself, and still turns Ctrl+C into a signal.
  const lines = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  const ended = new Promise<string>((resolve) => lines.once('close', () => resolve('')));
  try {
    return (await Promise.race([lines.question(`${question} `, { signal }).catch(() => ''), ended]))
      .trim()
      .toLowerCase();
  } finally {
    lines.close();
  }
}
