import { closeSync, openSync, readSync } from 'node:fs';
import { readTextFile } from '../../host/disk';
import { MAX_FILE_BYTES, type FileInfo } from '../../host/files';

/** What the user sees: the open document, else the file. Undefined for what is gone, binary or too large. */
export function currentText(file: string, buffers: ReadonlyMap<string, string>, info?: FileInfo): string | undefined {
  const buffer = buffers.get(file);
  if (buffer !== undefined) return buffer.length > MAX_FILE_BYTES ? undefined : buffer;
  try {
    return readTextFile(file, info);
  } catch {
    return undefined;
  }
}

/** Whether it is text that is too large to search. That gets a notice, which a large video does not. */
export function isOversizedText(file: string, info: FileInfo | undefined): boolean {
  if (info?.type !== 'file' || info.size <= MAX_FILE_BYTES) return false;
  const head = Buffer.alloc(8192);
  let descriptor: number | undefined;
  try {
    readSync((descriptor = openSync(file, 'r')), head);
  } catch {
    return false;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  return !head.includes(0);
}
