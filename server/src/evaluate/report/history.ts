/** The history of runs. Each run is a separate file, so that concurrent runs cannot overwrite each other. */
import { randomBytes } from 'node:crypto';
import * as z from 'zod/mini';
import { parseJson } from '../../core/text/json';
import type { Store } from '../store/store';
import { VERDICTS } from '../verdict/verdict';
import { REPORT_VERSION, type Report } from './report';

export const HISTORY_FOLDER = 'history';
const MOST_CHARTED = 200;

const pastRun = z.object({
  version: z.literal(REPORT_VERSION),
  created_at: z.string(),
  verdict: z.enum(VERDICTS),
  score: z.number(),
  rationale: z.string(),
  agent: z.nullable(z.string()),
  candidate: z.object({ ref: z.string(), commit: z.string() }),
  metrics: z.array(z.object({ metric_id: z.string(), value_after: z.nullable(z.number()) })),
});

export type PastRun = z.infer<typeof pastRun>;

export function historyName({ created_at, candidate }: Report): string {
  const name = [created_at.replace(/[-:.]/g, ''), candidate.commit.slice(0, 8), randomBytes(3).toString('hex')];
  return `${HISTORY_FOLDER}/${name.join('-')}.json`;
}

/** The latest runs, oldest first. */
export async function readHistory(store: Store, warn: (message: string) => void): Promise<PastRun[]> {
  const names = (await store.list(HISTORY_FOLDER)).filter((name) => name.endsWith('.json'));
  const runs: PastRun[] = [];
  for (const name of names.sort().slice(-MOST_CHARTED)) {
    const run = pastRun.safeParse(parseJson((await store.get(`${HISTORY_FOLDER}/${name}`)) ?? '')).data;
    if (run) runs.push(run);
    else
      warn(
        `${store.place}/${HISTORY_FOLDER}/${name} is damaged or needs a newer Terraphim Lens. The chart leaves it out.`,
      );
  }
  return runs;
}
