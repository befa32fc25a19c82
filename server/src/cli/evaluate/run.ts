import { evaluate, measureBaseline, type Request } from '../../evaluate/evaluate';
import { HISTORY_FOLDER } from '../../evaluate/report/history';
import { clearLastRun, publish, REPORT_NAME } from '../../evaluate/report/publish';
import type { Report } from '../../evaluate/report/report';
import { signingKey } from '../../evaluate/report/signature';
import { Repository } from '../../evaluate/repository';
import { saveBaseline } from '../../evaluate/store/baselines';
import { openStore } from '../../evaluate/store/open-store';
import { FolderStore, type Store } from '../../evaluate/store/store';
import { percent } from '../../evaluate/verdict/verdict';
import { resolvePath } from '../../host/paths';
import type { EvaluationMessage } from '../../protocol';
import { CommandFailure, EXIT } from '../support/failure';
import { note, oneLine, paint, printResult } from '../support/output';
import { shownPath } from '../support/paths';
import { withSteps } from './progress';

interface Options {
  baseline?: string;
  candidate?: string[];
  agent?: string;
  manifest?: string;
  mode?: 'baseline' | 'candidate';
  outputDir?: string;
  store?: string;
  baselineDir?: string;
  sign?: string;
  webhook?: string;
}

const COLOURS = { Improved: 'green', Neutral: 'yellow', Degraded: 'red' } as const;

export function defaultOutputDir({ root }: Repository): string {
  return resolvePath(process.env.EVAL_OUTPUT_DIR || `${root}/.eval`);
}

export async function run(options: Options): Promise<void> {
  const { baseline, candidate: candidates = [], agent, manifest, mode, baselineDir, webhook } = options;
  if (mode === 'baseline' && candidates.length > 0)
    throw new CommandFailure('--mode baseline takes no --candidate. Give it to --mode candidate.', EXIT.usage);
  if (options.outputDir?.includes('://'))
    throw new CommandFailure('--output-dir takes a folder. Give a bucket to --store.', EXIT.usage);
  if (webhook && !/^https?:$/.test(URL.parse(webhook)?.protocol ?? ''))
    throw new CommandFailure('The webhook must be a URL that starts with https:// or http://.', EXIT.usage);
  const repository = await Repository.around(resolvePath('.'));
  const outputDir = new FolderStore(resolvePath(options.outputDir ?? defaultOutputDir(repository))).place;
  clearLastRun(outputDir);
  const store = await openStore(options.store ?? outputDir);
  const key = signingKey(options.sign);
  // Try the store now, so that an unreachable one fails before the slow measurements.
  await store.list(HISTORY_FOLDER);
  const measuredIn = mode !== 'candidate' ? undefined : baselineDir ? await openStore(baselineDir) : store;
  const outputs = [outputDir, store.place, ...(measuredIn ? [measuredIn.place] : [])];
  const request = { repository, baseline, candidates, agent, manifest, measuredIn, outputs };
  if (mode === 'baseline') return runBaseline(request, store);

  const evaluation = await withSteps((progress) => evaluate(request, progress));
  const warn = (message: string): void => note(`Warning: ${message}`);
  await publish(evaluation, { root: repository.root, outputDir, store, key, webhook, warn });
  const best = evaluation.reports[0]!;
  const markdown = `${outputDir}/${REPORT_NAME}.md`;
  for (const remark of best.notes) note(`Note: ${remark}`);
  if (best.metrics.some(({ errors, pass_fail }) => errors ?? pass_fail === 'fail'))
    note(`Note: the commands' output is in ${shownPath(`${outputDir}/logs`)}`);
  printResult(best, () => [...summaryOf(best), `Report: ${oneLine(shownPath(markdown))}`]);
  process.send?.({ report: markdown } satisfies EvaluationMessage);
  if (best.verdict === 'Degraded') process.exitCode = EXIT.failure;
}

async function runBaseline(request: Request, store: Store): Promise<void> {
  const snapshot = await withSteps((progress) => measureBaseline(request, progress));
  await saveBaseline(store, snapshot);
  const values = Object.entries(snapshot.metrics).map(([id, measured]) => {
    if (measured.value === null) note(`Warning: [${id}] was not measured: ${measured.error}.`);
    return [id, measured.value] as const;
  });
  printResult({ commit: snapshot.commit, store: store.place, metrics: Object.fromEntries(values) }, () => [
    `Measured ${snapshot.commit.slice(0, 8)} as the baseline, in ${oneLine(shownPath(store.place))}`,
  ]);
}

function summaryOf({ verdict, rationale, ranking = [] }: Report): string[] {
  return [
    ...ranking.map(
      (each, at) =>
        `${at + 1}. ${oneLine(each.candidate.ref)}: ${paint(COLOURS[each.verdict], each.verdict)} (${percent(each.score)})`,
    ),
    `Verdict: ${paint(COLOURS[verdict], verdict)}`,
    `Rationale: ${oneLine(rationale)}`,
  ];
}
