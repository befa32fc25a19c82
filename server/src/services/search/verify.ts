import { setImmediate } from 'node:timers/promises';
import { createContext, Script } from 'node:vm';
import type { Hit } from '../../core/search/hits';
import type { Requirement } from '../../core/search/query';
import type { RankedFile } from '../../core/search/rank';

export interface Verified {
  file: RankedFile;
  text: string;
  hits: Hit[];
}

/** A search that had to stop before it had looked at every file. Its message is for the user. */
export class TooSlow extends Error {}

/** Enough to choose a file's snippets from. */
const MOST_HITS = 100;
const LARGEST_BATCH = 256;
const BATCH_CHARACTERS = 2 ** 20;
const BATCH_MS = 1000;
const SEARCH_MS = 10_000;
/** More than any word's weight, so a snippet always shows what was required. */
const REQUIRED_WEIGHT = 100;

/** Reads the files in order, and yields those that meet every requirement. It reads only as far as the caller asks. */
export async function* verified(
  files: Iterator<RankedFile>,
  required: Requirement[],
  textOf: (path: string) => string | undefined,
  signal?: AbortSignal,
): AsyncGenerator<Verified> {
  const deadline = performance.now() + SEARCH_MS;
  const sought = required.map(({ pattern }) => ({ pattern, weight: REQUIRED_WEIGHT }));
  for (let size = 32, done = false; !done; size = Math.min(2 * size, LARGEST_BATCH)) {
    const batch: Omit<Verified, 'hits'>[] = [];
    for (let characters = 0; batch.length < size && characters < BATCH_CHARACTERS && !done;) {
      const next = files.next();
      const text = next.done ? undefined : textOf(next.value.path);
      if (text !== undefined) batch.push({ file: next.value as RankedFile, text });
      characters += text?.length ?? 0;
      done = !!next.done;
    }
    const check = (): Verified[] =>
      batch.flatMap((read) => {
        const found = sought.map((of) => hitsOf(read.text, of));
        return found.every((hits) => hits.length) ? { ...read, hits: found.flat() } : [];
      });
    yield* required.some(({ regex }) => regex) ? withinTime(check) : check();
    await setImmediate();
    signal?.throwIfAborted();
    if (!done && performance.now() > deadline) {
      throw new TooSlow('The search stopped after 10 seconds. Narrow it with a word, path: or ext:.');
    }
  }
}

function hitsOf(text: string, of: { pattern: RegExp; weight: number }): Hit[] {
  const hits: Hit[] = [];
  for (const { index, 0: found } of text.matchAll(of.pattern)) {
    if (hits.push({ start: index, end: index + found.length, of }) === MOST_HITS) break;
  }
  return hits;
}

/** A script's timeout is the one way to stop a regular expression that is running. */
function withinTime<T>(work: () => T): T {
  timed ??= { script: new Script('work()'), context: createContext() };
  timed.context.work = work;
  try {
    return timed.script.runInContext(timed.context, { timeout: BATCH_MS }) as T;
  } catch {
    throw new TooSlow(
      'The regular expression is too slow, and was stopped. Avoid a repeat inside a repeat, as in (a+)+.',
    );
  } finally {
    timed.context.work = undefined;
  }
}

let timed: { script: Script; context: { work?: () => unknown } } | undefined;
