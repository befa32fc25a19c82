/** What Link Terms would do, for the editor to show before it is applied. */
import { linkAll } from '../../core/features/links/link-terms';
import type { Analysis } from '../../core/match/analysis';
import { previewOf, type LineRange } from '../../core/text/lines';
import { isInside } from '../../host/paths';
import type { View } from '../../project/view';
import { forEachDocument } from '../documents';

export interface LinkProposal {
  range: LineRange;
  newText: string;
  concept: string;
  preview: string;
}

export function planLinksIn(analysis: Analysis, within?: LineRange): LinkProposal[] {
  return linkAll(analysis, within && analysis.lines.spanOf(within)).map((link) => ({
    range: analysis.lines.rangeOf(link),
    newText: link.text,
    concept: link.concept.name,
    preview: previewOf(analysis.text, link),
  }));
}

/** By file, for one file or for all below a folder. */
export async function planLinksAt(
  view: View,
  chosen: string,
  { within, signal }: { within?: LineRange; signal?: AbortSignal },
): Promise<Map<string, LinkProposal[]>> {
  const links = new Map<string, LinkProposal[]>();
  await forEachDocument(view, signal, ({ path, analyse }) => {
    const analysis = isInside(chosen, path) && !view.isExcluded(path) ? analyse() : undefined;
    if (analysis) links.set(path, planLinksIn(analysis, within));
  });
  return links;
}
