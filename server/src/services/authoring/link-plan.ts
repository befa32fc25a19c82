/** What Link Terms would do, for the editor to show before it is applied. */
import { documentFormatOf } from '../../core/documents/formats/index';
import { linkAll } from '../../core/features/links/link-terms';
import type { Analysis } from '../../core/match/analysis';
import { previewOf, type LineRange } from '../../core/text/lines';
import { isInside } from '../../host/paths';
import type { View } from '../../project/view';
import { forEachDocument } from '../documents';
import { unreadable, unreadIn, unsafeToEdit, type Omission } from '../omissions';

export interface LinkProposal {
  range: LineRange;
  newText: string;
  concept: string;
  preview: string;
}

export interface LinkPlan {
  links: LinkProposal[];
  omissions: Omission[];
}

export function planLinksIn(view: View, analysis: Analysis, within?: LineRange): LinkPlan {
  if (!analysis.format?.markup) return { links: [], omissions: [] };
  const { path, text, lines } = analysis;
  const links = linkAll(analysis, within && lines.spanOf(within)).map((link) => ({
    range: lines.rangeOf(link),
    newText: link.text,
    concept: link.concept.name,
    preview: previewOf(text, link),
  }));
  const refusal = links.length > 0 && path ? unsafeToEdit(view, path, text) : undefined;
  return refusal ? { links: [], omissions: [refusal] } : { links, omissions: unreadIn(view, analysis) };
}

/** By file, for one file or for all below a folder. */
export async function planLinksAt(
  view: View,
  chosen: string,
  { within, signal }: { within?: LineRange; signal?: AbortSignal },
): Promise<Map<string, LinkPlan>> {
  const plans = new Map<string, LinkPlan>();
  await forEachDocument(view, signal, ({ path, analyse }) => {
    if (!isInside(chosen, path) || view.isExcluded(path) || !documentFormatOf(path)?.markup) return;
    const analysis = analyse();
    plans.set(path, analysis ? planLinksIn(view, analysis, within) : { links: [], omissions: unreadable(view, path) });
  });
  return plans;
}

/** Explains an empty plan. `analysis` is that of an open document; a path without one may be a folder. */
export function whyNoLinks(view: View, path: string | undefined, analysis: Analysis | undefined): string {
  if (path && view.isExcluded(path)) return `${view.nameOf(path)} is excluded, so nothing in it is linked.`;
  if (analysis && !analysis.format?.markup)
    return 'Plain text and code have no links. Link Terms works in Markdown, reStructuredText, AsciiDoc and HTML.';
  if ((analysis ?? view).graph.concepts.length === 0)
    return 'No glossary applies here, so there is nothing to link to.';
  if (!path) return 'Save the file first: a link is the path from it to the concept.';
  return 'There are no terms left to link here.';
}
