/** By file descriptor, as setting up Node's streams would take a fifth of the hook's time. */
import { fstatSync, readSync, writeSync } from 'node:fs';
import { MAX_FILE_BYTES } from '../../host/files';
import { UserError } from '../../host/user-error';

export type Json = Record<string, unknown>;

export function asObject(value: unknown): Json | undefined {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Json) : undefined;
}

export function asText(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

/** Some hosts send an object as JSON inside a string. */
export function unpacked(value: unknown): Json | undefined {
  try {
    return asObject(typeof value === 'string' ? JSON.parse(value) : value);
  } catch {
    return undefined;
  }
}

export function readInput(given: string | undefined): Json {
  // On Windows Cursor can send two BOMs.
  const text = (given ?? readStandardInput()).replace(/^\uFEFF+/, '');
  let input: Json | undefined;
  try {
    input = asObject(JSON.parse(text));
  } catch {
    // The parser's message would quote the input, which may hold a secret.
  }
  if (input) return input;
  throw new UserError("The hook's input is not a JSON object. Pipe a tool call in, or give it with --input.");
}

/** In ASCII, because Windows PowerShell passes a hook's output on in the console's code page. */
export function writeAnswer(answer: Json | undefined): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  if (answer) writeLine(1, JSON.stringify(answer).replace(/[^ -~]/g, escaped));
}

export function writeLine(descriptor: 1 | 2, line: string): void {
  const bytes = Buffer.from(`${line}\n`);
  for (let done = 0; done < bytes.length;) done += patiently(() => writeSync(descriptor, bytes, done));
}

function readStandardInput(): string {
  if (fstatSync(0).isCharacterDevice()) return '';
  const chunks: Buffer[] = [];
  for (let size = 0; size <= MAX_FILE_BYTES;) {
    const chunk = Buffer.allocUnsafe(2 ** 14);
    const count = patiently(() => readSync(0, chunk));
    if (count === 0) return Buffer.concat(chunks).toString();
    chunks.push(chunk.subarray(0, count));
    size += count;
  }
  throw new UserError("The hook's input is larger than 10 MiB.");
}

/** A host may hand over a pipe that does not block. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EOF') return 0;
      if (code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
