/** One reading of a project, from which all four lists are made. */
import { basename } from 'node:path';
import { compareText } from '../../core/text/fold';
import { pathFrom } from '../../core/text/paths';
import { inSlices, inTurns } from '../../host/pace';
import { isInside } from '../../host/paths';
import type { View } from '../../project/view';
import { sourcesToAdopt } from '../adopt/survey';
import { documentAt, uncheckedNotice } from '../documents';
import { KeptDocuments } from '../kept-documents';
import { unreadable, unreadIn, type Omission } from '../omissions';
import { avoidedSection, withUnusedTerms } from './avoided';
import { firstSteps } from './first-steps';
import type { TerminologyReport } from './rows';
import { withRepositories } from './shared';
import { undefinedSection } from './undefined-terms';
import { unusedSection } from './unused';
import { variantsSection } from './variants';

/** The stages that report progress, each with the percentages of the whole work at which it starts and ends. */
const STAGES = { sample: [0, 25], reading: [25, 85], spellings: [85, 99] } as const;

export interface ReportRun {
  signal: AbortSignal;
  /** Called with an estimate of the work done, in whole percent from 0 to 99, each time that it rises. */
  onProgress?: (percent: number) => void;
  /** Absolute paths of the files and folders to read. By default, all of the project. */
  within?: string[];
  /** Whether to ask the shared index which repositories use each avoided term. */
  shared?: boolean;
}

/** Works in short turns, so that an editor's other requests are answered meanwhile. Rejects once `signal` aborts. */
export async function terminologyReport({ whole: view }: View, run: ReportRun): Promise<TerminologyReport> {
  const { signal, onProgress } = run;
  const within = run.within?.includes(view.root) ? undefined : run.within;
  const omissions: Omission[] = [];
  const documents = new KeptDocuments(view, await pathsOf(view, within, omissions, signal));
  const total = documents.paths.length;
  const stage = progressInStages(onProgress);
  const toAdopt = await sourcesToAdopt(view, signal);
  const sections = {
    variants: variantsSection(view),
    undefined: await undefinedSection(view, documents, signal, stage('sample')),
    unused: unusedSection(view, within !== undefined),
    avoided: avoidedSection(view),
  };
  const onRead = stage('reading');
  let files = 0;
  // Yield after each section, since one large page can keep each of them busy for a while.
  function* reading(): Generator<void> {
    for (const [at, path] of documents.paths.entries()) {
      const analysis = documents.take(path);
      omissions.push(...(analysis ? unreadIn(view, analysis) : unreadable(view, path)));
      yield onRead((at + 1) / total);
      if (!analysis) continue;
      files++;
      for (const section of Object.values(sections)) yield section.read(analysis);
    }
  }
  await inTurns(reading(), signal);

  const lists = {
    variants: await sections.variants.rows(signal, stage('spellings')),
    undefined: await sections.undefined.rows(signal),
    unused: await sections.unused.rows(signal),
    avoided: await sections.avoided.rows(signal),
  };
  const steps = await firstSteps(view, lists, toAdopt);
  const shared = run.shared ? await withRepositories(view, withUnusedTerms(view, lists.avoided), signal) : undefined;
  return {
    project: basename(view.root),
    within: within?.map((path) => pathFrom(view.root, path)).sort(),
    files,
    concepts: view.graph.concepts.length,
    rules: view.graph.ruleCount,
    firstSteps: steps,
    ...lists,
    avoided: shared?.rows ?? lists.avoided,
    omissions: [...omissions, ...(shared?.omissions ?? [])],
  };
}

/** Reports 0%, and gives each stage a function that it calls with its own progress, from 0 to 1. */
function progressInStages(
  onProgress: ReportRun['onProgress'],
): (stage: keyof typeof STAGES) => (share: number) => void {
  let reported = 0;
  onProgress?.(reported);
  return (stage) => (share) => {
    const [start, end] = STAGES[stage];
    const percent = Math.floor(start + share * (end - start));
    if (percent > reported) onProgress?.((reported = percent));
  };
}

/**
 * The documents to read, sorted by path. A file that was asked for by name but is not a document is added to
 * `omissions`.
 */
async function pathsOf(
  view: View,
  within: string[] | undefined,
  omissions: Omission[],
  signal: AbortSignal,
): Promise<string[]> {
  const { root, files, graph } = view;
  const listed = await Promise.all(
    (within ?? [root]).map(async (path) => (files.info(path)?.type === 'folder' ? files.list(path, signal) : [path])),
  );
  const ofGlossary = graph.paths.filter((path) => within?.some((target) => isInside(target, path)) ?? true);
  const paths: string[] = [];
  await inSlices([...new Set([...listed.flat(), ...ofGlossary])].sort(compareText), signal, (path) => {
    if (documentAt(view, path)) paths.push(path);
    else if (within?.includes(path)) omissions.push({ file: view.nameOf(path), message: uncheckedNotice(view, path) });
  });
  return paths;
}
