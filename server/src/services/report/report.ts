/** One reading of a project, from which all four lists are made. */
import { basename } from 'node:path';
import { compareText } from '../../core/text/fold';
import { pathFrom } from '../../core/text/paths';
import { inSlices } from '../../host/pace';
import { isInside } from '../../host/paths';
import type { View } from '../../project/view';
import { sourcesToAdopt } from '../adopt/survey';
import { documentAt, uncheckedNotice, type ProjectDocument } from '../documents';
import { unreadable, unreadIn, type Omission } from '../omissions';
import { wholeAnalysis } from '../whole-analysis';
import { avoidedSection, withUnusedTerms } from './avoided';
import { firstSteps } from './first-steps';
import type { TerminologyReport } from './rows';
import { withRepositories } from './shared';
import { undefinedSection } from './undefined-terms';
import { unusedSection } from './unused';
import { variantsSection } from './variants';

export interface ReportRun {
  signal: AbortSignal;
  /** Called after each file. */
  onProgress?: (done: number, total: number) => void;
  /** Absolute paths of the files and folders to read. By default, all of the project. */
  within?: string[];
  /** Whether to ask the shared index which repositories use each avoided term. */
  shared?: boolean;
}

/** Works in short turns, so that an editor's other requests are answered meanwhile. Rejects once `signal` aborts. */
export async function terminologyReport({ whole: view }: View, run: ReportRun): Promise<TerminologyReport> {
  const { signal, onProgress } = run;
  const within = run.within?.includes(view.root) ? undefined : run.within;
  const sections = {
    variants: variantsSection(view),
    undefined: undefinedSection(view),
    unused: unusedSection(view, within !== undefined),
    avoided: avoidedSection(view),
  };
  const omissions: Omission[] = [];
  const documents = await documentsOf(view, within, omissions, signal);
  let files = 0;
  // The editor gets a turn between two sections, as one large page can keep each of them busy for a while.
  function* turns(): Generator<() => void> {
    for (const [at, { path, analyse }] of documents.entries()) {
      const analysis = analyse();
      if (analysis) {
        files++;
        yield () => omissions.push(...unreadIn(view, wholeAnalysis(view, analysis)));
        for (const section of Object.values(sections)) yield () => section.read(analysis);
      } else omissions.push(...unreadable(view, path));
      yield () => onProgress?.(at + 1, documents.length);
    }
  }
  await inSlices(turns(), signal, (turn) => turn());

  const lists = {
    variants: await sections.variants.rows(signal),
    undefined: await sections.undefined.rows(signal),
    unused: await sections.unused.rows(signal),
    avoided: await sections.avoided.rows(signal),
  };
  const steps = await firstSteps(view, lists, await sourcesToAdopt(view, signal));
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

/** In order of path. A file that was named and is no document is added to `omissions`. */
async function documentsOf(
  view: View,
  within: string[] | undefined,
  omissions: Omission[],
  signal: AbortSignal,
): Promise<ProjectDocument[]> {
  const { root, files, graph } = view;
  const listed = await Promise.all(
    (within ?? [root]).map(async (path) => (files.info(path)?.type === 'folder' ? files.list(path, signal) : [path])),
  );
  const ofGlossary = graph.paths.filter((path) => within?.some((target) => isInside(target, path)) ?? true);
  const documents: ProjectDocument[] = [];
  await inSlices([...new Set([...listed.flat(), ...ofGlossary])].sort(compareText), signal, (path) => {
    const document = documentAt(view, path);
    if (document) documents.push(document);
    else if (within?.includes(path)) omissions.push({ file: view.nameOf(path), message: uncheckedNotice(view, path) });
  });
  return documents;
}
