/** What `--mode baseline` leaves for `--mode candidate`. */
import * as z from 'zod/mini';
import { parseJson } from '../../core/text/json';
import { UserError } from '../../host/user-error';
import { SNAPSHOT_VERSION, type Snapshot } from '../measure/snapshot';
import type { Store } from './store';

const LATEST = 'baseline-metrics.json';
const AGAIN = 'Run `terraphim-agent evaluate --mode baseline`';

const part = z.record(z.string(), z.unknown());
const outline = z.object({
  version: z.literal(SNAPSHOT_VERSION),
  commit: z.hex(),
  judge: z.string(),
  metrics: part,
  words: part,
  logs: z.record(z.string().check(z.regex(/^[\w.-]+$/)), z.string()),
});

/** Saves it as the latest baseline, and also under its commit, since several branches may share a store. */
export async function saveBaseline(store: Store, snapshot: Snapshot): Promise<void> {
  for (const name of [nameOf(snapshot.commit), LATEST]) await store.put(name, `${JSON.stringify(snapshot)}\n`);
}

/** Loads the baseline of `commit`, or the latest one if no commit is given. */
export async function loadBaseline(store: Store, commit: string | undefined): Promise<Snapshot> {
  const name = commit ? nameOf(commit) : LATEST;
  const text = await store.get(name);
  if (text === undefined)
    throw new UserError(
      `${store.place} holds no baseline${commit ? ` for ${commit.slice(0, 8)}` : ''}. ${AGAIN} first.`,
    );
  const snapshot = parseJson(text);
  if (outline.safeParse(snapshot).success) return snapshot as Snapshot;
  throw new UserError(`${store.place}/${name} is damaged, or from another program or a newer version. ${AGAIN} again.`);
}

function nameOf(commit: string): string {
  return `baselines/${commit}.json`;
}
