/** Results go to standard output, and all else to standard error, so that a JSON mode leaves only JSON there. */
import { styleText } from 'node:util';
import { oneLine, printable } from '../../core/text/printable';

export { oneLine, printable };

export const OUTPUT_FORMATS = ['human', 'json', 'json-compact'] as const;

export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** What the global flags chose, for this whole process. */
export const output = { format: 'human' as OutputFormat, command: 'unknown' };

/** Whether `--json`, `--robot` or a JSON `--format` was given. */
export function isJson(): boolean {
  return output.format !== 'human';
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, undefined, output.format === 'json' ? 2 : 0)}\n`);
}

/** Any text from a user's files must go through `printable` or `paint` first. */
export function print(...lines: string[]): void {
  printLines(lines);
}

/** Prints `json` in a JSON mode, else the lines for people. */
export function printResult(json: unknown, lines: () => string[]): void {
  if (isJson()) printJson(json);
  else printLines(lines());
}

export function printLines(lines: string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join('\n')}\n`);
}

/** One line on standard error, in every mode. */
export function note(message: string): void {
  const write = (): unknown => process.stderr.write(`${oneLine(message)}\n`);
  // Wait for pending output, or a log of both streams could get this line in the middle of a long result.
  if (process.stdout.writableLength > 0) process.stdout.write('', write);
  else write();
}

/** Printable text, coloured only on a terminal that wants it. */
export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, printable(text)) : printable(text);
}

/** Shows a line on a terminal while `work` runs. */
export async function withProgress<T>(message: string, work: Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work;
  const timer = setTimeout(() => process.stderr.write(`${oneLine(message)}\r`), 300);
  return work.finally(() => {
    clearTimeout(timer);
    process.stderr.clearLine(0);
  });
}
