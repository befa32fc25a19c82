/**
 * A lock on a folder, between processes. Each one announces itself in a file of its own and then looks for others,
 * so a killed holder's file can be removed without a race.
 */
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { UserError } from './user-error';

/** Runs `work` while no other process holds the lock. */
export async function withLock<T>(folder: string, waitMs: number, work: () => T | Promise<T>): Promise<T> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const pause of pausesUntilLocked(folder, waitMs)) await delay(pause);
  try {
    return await work();
  } finally {
    unlock(folder, process.pid);
  }
}

/** The same, for a moment's work in a folder that exists. */
export function withLockSync<T>(folder: string, waitMs: number, work: () => T): T {
  for (const pause of pausesUntilLocked(folder, waitMs))
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
  try {
    return work();
  } finally {
    unlock(folder, process.pid);
  }
}

function* pausesUntilLocked(folder: string, waitMs: number): Iterable<number> {
  for (const deadline = Date.now() + waitMs; ; yield 10 + Math.random() * 90) {
    writeFileSync(`${folder}/lock-${process.pid}`, '');
    const [other] = holdersOf(folder);
    if (other === undefined) return;
    unlock(folder, process.pid);
    if (Date.now() > deadline)
      throw new UserError(`Process ${other} is at work on this. If it is not, delete ${folder}/lock-${other}.`);
  }
}

function unlock(folder: string, pid: number): void {
  rmSync(`${folder}/lock-${pid}`, { force: true });
}

function holdersOf(folder: string): number[] {
  const pids = readdirSync(folder).flatMap((name) => /^lock-(\d+)$/.exec(name)?.[1] ?? []);
  return pids.map(Number).filter((pid) => {
    if (pid === process.pid) return false;
    if (isAlive(pid)) return true;
    unlock(folder, pid);
    return false;
  });
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
