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

/** A folder of concepts has only pages, and a name such as `~$terms.xlsx` is Excel's lock file. */
export function mayBeDataFile(path: string, kind: SourceKind): boolean {
  return (kind === 'glossary' || kind === 'in-glossary') && !baseName(path).startsWith('~$');
}

/** The start of a file as text, which is enough to recognise its format. */
export function startOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.subarray(0, START_BYTES));
}
