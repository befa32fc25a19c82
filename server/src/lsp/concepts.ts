/** What the Concepts tree and the graph view show. */
import { synonymsOf } from '../core/glossary/terms';
import { resolveConcepts } from '../core/match/graph-matcher';
import { usesIn } from '../core/match/usages';
import { compareText } from '../core/text/fold';
import { ConceptDetailsRequest, ConceptsRequest, GraphRequest } from '../protocol';
import { edgesInUse, joinedTo, pictureOf } from '../services/graph';
import { summaryOf } from './convert';
import { cancellable, viewOf, type LspSession } from './session';

export function registerConcepts(session: LspSession): void {
  const { connection, documents } = session;

  connection.onRequest(ConceptsRequest, async ({ folder, document, withTerms, everywhere }) => {
    const analysis = document === undefined ? undefined : await documents.analysisOf(document);
    const found = (analysis ?? viewOf(session, folder)).graph;
    const graph = everywhere ? found.whole : found;
    const inCode =
      analysis?.mentions.flatMap(({ block, terms }) => (block ? [] : terms.map(({ concept }) => concept.id))) ?? [];
    const used = analysis ? usesIn(analysis).flatMap(({ concepts }) => concepts.map(({ id }) => id)) : [];
    const mentioned = new Set([...inCode, ...used]);
    return graph.concepts
      .map((concept) => ({
        ...summaryOf(concept, graph),
        inDocument: mentioned.has(concept.id),
        terms: withTerms ? synonymsOf(concept).map(({ text }) => text) : undefined,
      }))
      .sort(
        (a, b) =>
          Number(b.inDocument) - Number(a.inDocument) || compareText(a.name.toLowerCase(), b.name.toLowerCase()),
      );
  });

  connection.onRequest(ConceptDetailsRequest, async ({ folder, id }, token) => {
    const view = viewOf(session, folder);
    const concept = view.graph.concept(id);
    if (!concept) return null;
    const { edges, uses } = await cancellable(token, (signal) => edgesInUse(view, signal));
    return {
      terms: synonymsOf(concept).map(({ text }) => text),
      avoided: concept.avoided,
      related: joinedTo(concept, edges, view).map(({ concept: other, kind }) => ({
        ...summaryOf(other, view.graph),
        kind,
      })),
      uses: uses.get(concept.id) ?? 0,
    };
  });

  connection.onRequest(GraphRequest, async ({ folder, focus: names, limit }, token) => {
    const view = viewOf(session, folder);
    const { graph } = view;
    const inUse = await cancellable(token, (signal) => edgesInUse(view, signal));
    const focus = names.flatMap((name) => graph.concept(name) ?? resolveConcepts(graph, name));
    const { concepts, edges, total } = pictureOf(graph, inUse, { focus, limit });
    return { nodes: concepts.map(({ concept, uses }) => ({ ...summaryOf(concept, graph), uses })), edges, total };
  });
}
