import { basename } from 'node:path';
import type { View } from '../../project/view';
import { forEachDocument } from '../documents';
import { avoidedSection } from './avoided';
import type { TerminologyReport } from './rows';
import { undefinedSection } from './undefined-terms';
import { unusedSection } from './unused';
import { variantsSection } from './variants';

export interface ReportRun {
  signal: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}

/** Works in short turns, so that an editor's other requests are answered meanwhile. Rejects once `signal` aborts. */
export async function terminologyReport({ whole: view }: View, { signal }: ReportRun): Promise<TerminologyReport> {
  const sections = {
    variants: variantsSection(view),
    undefined: undefinedSection(view),
    unused: unusedSection(view),
    avoided: avoidedSection(view),
  };
  let files = 0;
  await forEachDocument(view, signal, ({ analyse }) => {
    const analysis = analyse();
    if (!analysis) return;
    files++;
    for (const section of Object.values(sections)) section.read(analysis);
  });
  return {
    project: basename(view.root),
    files,
    concepts: view.graph.concepts.length,
    firstSteps: [],
    variants: await sections.variants.rows(signal),
    undefined: await sections.undefined.rows(signal),
    unused: await sections.unused.rows(signal),
    avoided: await sections.avoided.rows(signal),
    omissions: [],
  };
}
