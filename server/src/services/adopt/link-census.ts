/** What each page links, and what Link Terms would add to it. */
import { documentFormatOf } from '../../core/documents/formats/index';
import { linkAll } from '../../core/features/links/link-terms';
import type { Concept } from '../../core/glossary/concept';
import type { Graph } from '../../core/glossary/graph';
import { pathFrom } from '../../core/text/paths';
import type { View } from '../../project/view';
import { forEachDocument } from '../documents';

/** The concepts of one scope on one page, by their ids. */
export interface PageLinks {
  /** From the project's root. */
  path: string;
  linked: string[];
  unlinked: string[];
}

/** By the name of each scope that has concepts, all the pages that it holds for. */
export async function linkCensus(view: View, signal?: AbortSignal): Promise<Map<string, PageLinks[]>> {
  const pagesByScope = new Map<string, PageLinks[]>();
  const scopesByGraph = new Map<Graph, Set<string>>();
  await forEachDocument(view, signal, ({ path, analyse }) => {
    if (!documentFormatOf(path)?.markup) return;
    const { graph } = view.at(path);
    const analysis = graph.concepts.length > 0 ? analyse() : undefined;
    if (!analysis) return;
    const linked = analysis.conceptLinks.flatMap((link) => (link.form === 'definition' ? [] : link.concepts));
    const unlinked = linkAll(analysis).map(({ concept }) => concept);
    if (!scopesByGraph.has(graph)) scopesByGraph.set(graph, new Set(graph.concepts.map(scopeNameOf)));
    for (const scope of scopesByGraph.get(graph)!) {
      const idsOf = (concepts: readonly Concept[]): string[] => [
        ...new Set(concepts.filter((concept) => scopeNameOf(concept) === scope).map(({ id }) => id)),
      ];
      if (!pagesByScope.has(scope)) pagesByScope.set(scope, []);
      pagesByScope
        .get(scope)!
        .push({ path: pathFrom(view.root, path), linked: idsOf(linked), unlinked: idsOf(unlinked) });
    }
  });
  return pagesByScope;
}

export function scopeNameOf({ holdsIn }: Concept): string {
  return holdsIn?.name ?? '';
}
