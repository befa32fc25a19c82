import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { namesIn } from '../workspace/config/locations';
import { UserError } from '../workspace/user-error';

/**
 * Runs `work` while no other process holds the folder's lock. Each one announces itself in a file of its own and then
 * looks for others, so a killed holder's file can be removed without a race.
 */
export async function withLock<T>(folder: string, waitMs: number, work: () => T | Promise<T>): Promise<T> {
  const own = `${folder}/lock-${process.pid}`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const deadline = Date.now() + waitMs; ; await delay(10 + Math.random() * 90)) {
    writeFileSync(own, '');
    const [other] = holdersOf(folder);
    if (other === undefined) break;
    rmSync(own);
    if (Date.now() > deadline)
      throw new UserError(`Process ${other} is at work on this. If it is not, delete ${folder}/lock-${other}.`);
  }
  try {
    return await work();
  } finally {
    rmSync(own, { force: true });
  }
}

function holdersOf(folder: string): number[] {
  const pids = namesIn(folder).flatMap((name) => /^lock-(\d+)$/.exec(name)?.[1] ?? []);
  return pids.map(Number).filter((pid) => {
    if (pid === process.pid) return false;
    if (isAlive(pid)) return true;
    rmSync(`${folder}/lock-${pid}`, { force: true });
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
