/** What each page links, and what Link Terms would add to it. */
import { documentFormatOf } from '../../core/documents/formats/index';
import { linkAll } from '../../core/features/links/link-terms';
import type { Concept } from '../../core/glossary/concept';
import type { Graph } from '../../core/glossary/graph';
import type { View } from '../../project/view';
import { forEachDocument } from '../documents';

/** The concepts of one scope on one page, by their ids. */
export interface PageLinks {
  /** Whether the page defines a concept. */
  isEntry: boolean;
  /** Those that it mentions, in any sense. */
  mentioned: string[];
  linked: string[];
  /** Those that Link Terms would link. */
  unlinked: string[];
}

/**
 * The pages of each scope that has concepts, by the scope's name. A glossary page with several entries is left out,
 * since its "see also" links say nothing of how the authors write.
 */
export async function linkCensus(view: View, signal?: AbortSignal): Promise<Map<string, PageLinks[]>> {
  const pagesByScope = new Map<string, PageLinks[]>();
  const scopesByGraph = new Map<Graph, Set<string>>();
  await forEachDocument(view, signal, ({ path, analyse }) => {
    if (!documentFormatOf(path)?.markup) return;
    const { graph } = view.at(path);
    const entries = graph.file(path)?.concepts.length ?? 0;
    const analysis = graph.concepts.length > 0 && entries <= 1 ? analyse() : undefined;
    if (!analysis) return;
    const [own] = graph.definedIn(path);
    const mentioned = analysis.mentions.flatMap(({ clear, terms: [term] }) =>
      clear && term!.concept !== own ? term!.concept : [],
    );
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
        .push({ isEntry: entries > 0, mentioned: idsOf(mentioned), linked: idsOf(linked), unlinked: idsOf(unlinked) });
    }
  });
  return pagesByScope;
}

export function scopeNameOf({ holdsIn }: Concept): string {
  return holdsIn?.name ?? '';
}
