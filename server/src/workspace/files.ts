import { readFileSync, statSync } from 'node:fs';

export const MAX_FILE_BYTES = 10 * 2 ** 20;

const decoder = new TextDecoder();

/** Reads UTF-8 without its BOM. Throws an error whose message completes "The file …". */
export function readTextFile(file: string): string {
  const stats = statSync(file);
  if (!stats.isFile()) throw new Error('is not a regular file');
  if (stats.size > MAX_FILE_BYTES) throw new Error('is larger than 10 MiB; split it');
  const text = decoder.decode(readFileSync(file));
  if (text.includes('\0')) throw new Error('is not UTF-8 text; save it as UTF-8, or move it away');
  return text;
}
