/** What the Concepts tree and the graph view show. */
import { edgesOf, neighbourhood, neighboursIn } from '../core/features/graph/edges';
import { synonymsOf } from '../core/glossary/terms';
import { resolveConcepts } from '../core/match/graph-matcher';
import { paragraphsOf, usagesIn } from '../core/match/usages';
import { compareText } from '../core/text/fold';
import { ConceptDetailsRequest, ConceptsRequest, GraphRequest } from '../protocol';
import { countUsages, usagesOf } from '../services/usages';
import { summaryOf } from './convert';
import { cancellable, projectOf, type Session } from './session';

export function registerConcepts(session: Session): void {
  const { connection, documents, workspace } = session;

  connection.onRequest(ConceptsRequest, async ({ folder, document, withTerms }) => {
    const analysis = document === undefined ? undefined : await documents.analysisOf(document);
    const { graph } = analysis ?? projectOf(session, folder);
    const inCode =
      analysis?.mentions.flatMap(({ block, terms }) => (block ? [] : terms.map(({ concept }) => concept.id))) ?? [];
    const mentioned = new Set(inCode.concat(analysis ? usagesIn(analysis).map(({ id }) => id) : []));
    return graph.concepts
      .map((concept) => ({
        ...summaryOf(concept),
        inDocument: mentioned.has(concept.id),
        terms: withTerms ? synonymsOf(concept).map(({ text }) => text) : undefined,
      }))
      .sort(
        (a, b) =>
          Number(b.inDocument) - Number(a.inDocument) || compareText(a.name.toLowerCase(), b.name.toLowerCase()),
      );
  });

  connection.onRequest(ConceptDetailsRequest, ({ folder, id }) => {
    const { graph, context } = projectOf(session, folder);
    const concept = graph.concept(id);
    if (!concept) return null;
    const related = neighboursIn(edgesOf(graph, context)).get(concept.id) ?? [];
    return {
      terms: synonymsOf(concept).map(({ text }) => text),
      avoided: concept.avoided,
      related: related.sort().map((other) => summaryOf(graph.concept(other)!)),
    };
  });

  connection.onRequest(GraphRequest, async ({ folder, focus, limit }, token) => {
    const project = projectOf(session, folder);
    const usages = await cancellable(token, (signal) => usagesOf(workspace, project, signal));
    const { graph, context } = project;
    const uses = countUsages(usages);
    const paragraphs = [...usages].flatMap(([path, inFile]) => (graph.file(path) ? [] : paragraphsOf(inFile)));
    const edges = edgesOf(graph, context, paragraphs).filter(
      ({ from, to }) => graph.concept(from) && graph.concept(to),
    );
    const shown = neighbourhood(
      graph,
      edges,
      uses,
      focus.flatMap((name) => graph.concept(name) ?? resolveConcepts(graph, name)),
      limit,
    );
    const ids = new Set(shown.map(({ id }) => id));
    return {
      nodes: shown.map((concept) => ({ ...summaryOf(concept), uses: uses.get(concept.id) ?? 0 })),
      edges: edges.filter(({ from, to }) => ids.has(from) && ids.has(to)),
      total: graph.concepts.length,
    };
  });
}
