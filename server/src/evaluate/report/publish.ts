/** Writes a run's files, adds it to the history and tells the webhook. */
import type { KeyObject } from 'node:crypto';
import { rmSync } from 'node:fs';
import { escapeHtml } from '../../core/text/html';
import { pathFrom } from '../../core/text/paths';
import { DISK, realPath } from '../../host/disk';
import { namesIn } from '../../host/files';
import { fetchText } from '../../host/http';
import { FolderStore, type Store } from '../store/store';
import { historyName, readHistory } from './history';
import { reportAsMarkdown } from './markdown';
import type { Report } from './report';
import { signatureOf } from './signature';
import { trendPage } from './trend';

export const REPORT_NAME = 'verdict-report';
/** Such as `baseline.setup-1.log` or `candidate-2.metric-tests.log`. */
const OUR_LOG = /^(?:baseline|candidate(?:-\d+)?)\.(?:setup|metric)-.*\.log$/;

export interface Evaluation {
  /** Best first. */
  reports: Report[];
  logs: Record<string, string>;
}

export interface Destinations {
  root: string;
  outputDir: string;
  store: Store;
  key: KeyObject | undefined;
  webhook: string | undefined;
  warn: (message: string) => void;
}

/** If the store or the webhook fails, this only warns, so that the verdict is not lost. */
export async function publish({ reports, logs }: Evaluation, to: Destinations): Promise<void> {
  const best = reports[0]!;
  const output = new FolderStore(to.outputDir);
  const putSigned = async (store: Store, name: string, text: string): Promise<void> => {
    await store.put(name, text);
    if (to.key) await store.put(`${name}.sig`, signatureOf(text, to.key));
  };
  await putSigned(output, `${REPORT_NAME}.json`, asJson(best));
  await putSigned(output, `${REPORT_NAME}.md`, reportAsMarkdown(best, linkBaseOf(best, to)));
  for (const [name, log] of Object.entries(logs)) await output.put(`logs/${name}.log`, log);

  const warnIfFails = (what: string, work: Promise<unknown>): Promise<unknown> =>
    work.catch((error: unknown) => to.warn(`${what}: ${(error as Error).message}`));
  const keep = async (): Promise<void> => {
    for (const report of reports) await putSigned(to.store, historyName(report), asJson(report));
    await output.put('history.html', trendPage(await readHistory(to.store, to.warn)));
  };
  await warnIfFails('The history was not updated', keep());
  if (to.webhook) await warnIfFails('The webhook was not notified', callWebhook(to.webhook, best));
}

/**
 * Deletes the last run's report and logs, so that they are not mistaken for those of a run that fails. Other files are
 * kept, since the folder may be the user's.
 */
export function clearLastRun(folder: string): void {
  const logs = namesIn(`${folder}/logs`, DISK).filter((name) => OUR_LOG.test(name));
  for (const name of [
    ...['json', 'md', 'json.sig', 'md.sig'].map((ending) => `${REPORT_NAME}.${ending}`),
    ...logs.map((log) => `logs/${log}`),
  ])
    rmSync(`${folder}/${name}`, { force: true });
}

function asJson(report: Report): string {
  return `${JSON.stringify(report, undefined, 2)}\n`;
}

/** Where the report's links start: at the commit on GitHub or GitLab in CI, and otherwise at the local files. */
function linkBaseOf({ candidate }: Report, { root, outputDir }: Destinations): string {
  const { GITHUB_SERVER_URL, GITHUB_REPOSITORY, CI_PROJECT_URL } = process.env;
  if (GITHUB_SERVER_URL && GITHUB_REPOSITORY)
    return `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/blob/${candidate.commit}`;
  if (CI_PROJECT_URL) return `${CI_PROJECT_URL}/-/blob/${candidate.commit}`;
  return pathFrom(realPath(outputDir), root) || '.';
}

async function callWebhook(
  webhook: string,
  { version, verdict, score, rationale, agent, baseline, candidate }: Report,
): Promise<void> {
  // Chat services show `text`. It is escaped, since Slack reads `<…>` as a link or a mention of everyone.
  const text = escapeHtml(`${verdict}: ${candidate.ref}. ${rationale}`).replaceAll('&quot;', '"');
  const { status } = await fetchText(webhook, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ version, text, verdict, score, rationale, agent, baseline, candidate }),
  });
  if (status >= 300) throw new Error(`It answered with status ${status}.`);
}
