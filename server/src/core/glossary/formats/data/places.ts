/** What the path or the URL of a data file says about it. */
import { baseName, extensionOf } from '../../../text/paths';
import type { SourceKind } from '../format';

const START_BYTES = 2 ** 15;

export function isWebAddress(path: string): boolean {
  return /^https?:\/\//i.test(path);
}

/** In lower case, without the dot. */
export function endingOf(path: string): string {
  return extensionOf(path).slice(1).toLowerCase();
}

/** A folder of concepts holds only pages, and `~$terms.xlsx` is Excel's note that a workbook is open. */
export function mayBeDataFile(path: string, kind: SourceKind): boolean {
  return (kind === 'glossary' || kind === 'in-glossary') && !baseName(path).startsWith('~$');
}

/** Enough of a file to tell what it is. */
export function startOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.subarray(0, START_BYTES));
}

/** For `find`, to which a file that cannot be read is no glossary. */
export function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
