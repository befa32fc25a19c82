/**
 * A lock on a folder, between processes. Each one announces itself in a file of its own and then looks for others,
 * so a killed holder's file can be removed without a race.
 */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { announceTemporary, othersAtWorkIn, temporaryPath } from './temporary';
import { UserError } from './user-error';

/** Runs `work` while no other process holds the lock. A folder that it has to make is private. */
export async function withLock<T>(folder: string, waitMs: number, work: () => T | Promise<T>): Promise<T> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const unlock = announceTemporary(temporaryPath(folder, 'lock'));
  try {
    for (const pause of pausesUntilLocked(folder, waitMs)) await delay(pause);
    return await work();
  } finally {
    unlock();
  }
}

/** A synchronous `withLock`, for brief work in a folder that others may read. */
export function withLockSync<T>(folder: string, waitMs: number, work: () => T): T {
  mkdirSync(folder, { recursive: true });
  const unlock = announceTemporary(temporaryPath(folder, 'lock'));
  try {
    for (const pause of pausesUntilLocked(folder, waitMs))
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    return work();
  } finally {
    unlock();
  }
}

function* pausesUntilLocked(folder: string, waitMs: number): Iterable<number> {
  const own = temporaryPath(folder, 'lock');
  for (const deadline = Date.now() + waitMs; ; yield 10 + Math.random() * 90) {
    // An earlier process with our id may have left this file.
    rmSync(own, { force: true });
    writeFileSync(own, '', { flag: 'wx' });
    const [other] = othersAtWorkIn(folder, 'lock');
    if (other === undefined) return;
    rmSync(own);
    if (Date.now() > deadline) {
      const theirs = temporaryPath(folder, 'lock', other);
      throw new UserError(`Process ${other} is already working on this. If it is not, delete ${theirs}.`);
    }
  }
}
