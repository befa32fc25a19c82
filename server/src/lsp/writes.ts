import { dryRun } from '../host/dry-run';
import { uriOfPath } from '../host/uris';
import type { Writing, Written } from '../protocol';

/** Answers a request that writes files. In a dry run the answer holds them, and the disk stays as it is. */
export function written<T extends object>({ isDryRun }: Writing, change: () => T): T & Written {
  if (!isDryRun) return change();
  const { result, writes } = dryRun(change);
  return { ...result, writes: Array.from(writes, ([path, text]) => ({ uri: uriOfPath(path), text })) };
}
