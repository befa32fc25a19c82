import { zipLibrary } from '../data/libraries';

const MOST_UNPACKED_BYTES = 50 * 2 ** 20;
const MOST_PARTS = 5000;
/** Deflate expands data at most a thousandfold, so small steps never overshoot the limit by much. */
const STEP_BYTES = 2 ** 13;

/** Completes "The file …". */
export const NOT_A_WORKBOOK =
  'is not an .xlsx workbook, or is damaged or has a password; save it again as .xlsx or CSV';

class TooLarge extends Error {}

/**
 * The wanted parts of a zip file, by their names in lower case. The sizes that it states may be false, so what comes out
 * is counted. Throws an error whose message completes "The file …".
 */
export function unzip(bytes: Uint8Array, isWanted: (name: string) => boolean): Map<string, string> {
  const { Unzip, UnzipInflate } = zipLibrary();
  const parts = new Map<string, string>();
  let [unpacked, count] = [0, 0];
  const reader = new Unzip((part) => {
    if (++count > MOST_PARTS)
      throw new TooLarge('has more than 5,000 parts; save the glossary as a workbook of its own');
    const name = part.name.replaceAll('\\', '/').toLowerCase();
    if (!isWanted(name)) return;
    const chunks: Uint8Array[] = [];
    part.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > MOST_UNPACKED_BYTES) throw new TooLarge('unpacks to more than 50 MiB; split it');
      chunks.push(chunk);
      if (isLast) parts.set(name, Buffer.concat(chunks).toString());
    };
    part.start();
  });
  reader.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += STEP_BYTES)
      reader.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  } catch (error) {
    throw error instanceof TooLarge ? error : new Error(NOT_A_WORKBOOK, { cause: error });
  }
  return parts;
}
