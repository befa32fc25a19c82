/** The before-and-after check: measures commits by the baseline's judge, and compares them. */
import { UserError } from '../host/user-error';
import { changesBetween } from './judge/changes';
import { loadJudge, readManifest, type GivenManifest, type Judge } from './judge/judge';
import { MetricsRunner, type StepListener } from './measure/metrics';
import { SNAPSHOT_VERSION, type Snapshot } from './measure/snapshot';
import { readWords } from './measure/words';
import type { Evaluation } from './report/publish';
import { buildReport, type Report } from './report/report';
import type { Repository, Revision } from './repository';
import { Scratch } from './scratch';
import { loadBaseline } from './store/baselines';
import type { Store } from './store/store';
import { VERDICTS } from './verdict/verdict';

export interface Request {
  repository: Repository;
  baseline?: string;
  /** By default the working tree. */
  candidates: string[];
  manifest?: string;
  agent?: string;
  /** The store that holds the baseline's measurements, if they were taken earlier. */
  measuredIn?: Store;
  /** Folders that we write to, which are left out of the working tree's commit. */
  outputs: string[];
}

export function measureBaseline(request: Request, progress: StepListener): Promise<Snapshot> {
  const { repository } = request;
  const given = givenManifest(request);
  return Scratch.use(repository, progress.signal, async (scratch) => {
    const baseline = await repository.resolve(request.baseline ?? commitsIn(given, 'baseline')[0] ?? 'HEAD');
    const judge = loadJudge(await scratch.checkOut(baseline.commit), baseline.ref, repository.root, given);
    return measure(scratch, baseline, judge, progress);
  });
}

export function evaluate(request: Request, progress: StepListener): Promise<Evaluation> {
  const given = givenManifest(request);
  return Scratch.use(request.repository, progress.signal, async (scratch) => {
    const { baseline, candidates, stored } = await revisionsOf(request, given, scratch);
    const judge = loadJudge(await scratch.checkOut(baseline.commit), baseline.ref, request.repository.root, given);
    if (stored && stored.judge !== judge.digest)
      throw new UserError('The baseline was measured with another manifest or version. Run `--mode baseline` again.');
    const before = stored ?? (await measure(scratch, baseline, judge, progress));

    // Commits with identical files are measured once, so that a flaky test cannot make them differ.
    const byTree = new Map([[await scratch.treeOf(baseline.commit), before]]);
    const reports: Report[] = [];
    const logs = named('baseline', before);
    for (const [at, candidate] of candidates.entries()) {
      const tree = await scratch.treeOf(candidate.commit);
      const after = byTree.get(tree) ?? (await measure(scratch, candidate, judge, progress));
      byTree.set(tree, after);
      const changes = await changesBetween(scratch, judge, baseline.commit, candidate.commit);
      reports.push(
        buildReport({ agent: request.agent ?? null, baseline, candidate }, { judge, before, after }, changes),
      );
      Object.assign(logs, named(candidates.length > 1 ? `candidate-${at + 1}` : 'candidate', after));
    }
    return { reports: ranked(reports), logs };
  });
}

async function revisionsOf(
  request: Request,
  given: GivenManifest | undefined,
  scratch: Scratch,
): Promise<{ baseline: Revision; candidates: Revision[]; stored?: Snapshot }> {
  const { repository, measuredIn } = request;
  const refs = request.candidates.length > 0 ? request.candidates : commitsIn(given, 'candidate');
  const baselineRef = request.baseline ?? commitsIn(given, 'baseline')[0];
  const chosen = baselineRef === undefined ? undefined : await repository.resolve(baselineRef);
  const candidates: Revision[] = [];
  for (const ref of refs) candidates.push(await repository.resolve(ref));
  const tips = refs.length > 0 ? candidates.map(({ commit }) => commit) : [(await repository.resolve('HEAD')).commit];
  const stored = measuredIn && (await loadBaseline(measuredIn, chosen?.commit));
  const baseline = chosen ?? (await (stored ? repository.resolve(stored.commit) : repository.mergeBase(tips)));
  if (refs.length === 0) candidates.push(await scratch.commitWorkingTree(request.outputs));
  return { baseline, candidates, stored };
}

async function measure(
  scratch: Scratch,
  { ref, commit }: Revision,
  judge: Judge,
  progress: StepListener,
): Promise<Snapshot> {
  const onStep = (step: string): void => progress.onStep(`${ref}: ${step}`);
  onStep('reading the files');
  const checkout = await scratch.checkOut(commit);
  // Count the words first, since the commands may change the files.
  const words = await readWords(checkout, judge, progress.signal);
  const { metrics, logs } = await new MetricsRunner(checkout.folder, judge.manifest, { ...progress, onStep }).run();
  return { version: SNAPSHOT_VERSION, commit, judge: judge.digest, metrics, words, logs };
}

function givenManifest({ manifest: file }: Request): GivenManifest | undefined {
  return file === undefined ? undefined : { file, manifest: readManifest(file) };
}

/** The commits that the manifest gives for one side, as manifests in Terraphim's own format do. */
function commitsIn(given: GivenManifest | undefined, side: 'baseline' | 'candidate'): string[] {
  return given?.manifest.haystacks.flatMap(({ state, commit_sha }) => (state === side && commit_sha) || []) ?? [];
}

function named(side: string, { logs }: Snapshot): Record<string, string> {
  return Object.fromEntries(Object.entries(logs).map(([name, log]) => [`${side}.${name}`, log]));
}

function ranked(reports: Report[]): Report[] {
  if (reports.length === 1) return reports;
  const sorted = reports.toSorted(
    (a, b) =>
      VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict) ||
      // A candidate with fewer critical regressions and doubts ranks higher, whatever its score.
      a.critical.length + a.caps.length - (b.critical.length + b.caps.length) ||
      b.score - a.score,
  );
  const ranking = sorted.map(({ candidate, verdict, score, rationale }) => ({ candidate, verdict, score, rationale }));
  return sorted.map((report) => ({ ...report, ranking }));
}
