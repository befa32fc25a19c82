import { Range, SymbolKind, type CancellationToken, type Location } from 'vscode-languageserver/node';
import { conceptsMatching } from '../core/features/completion/links';
import type { PlacedUse } from '../core/match/kept-uses';
import { listedWordsAt } from '../core/features/diagnostics/rule-hover';
import { targetAt } from '../core/features/hover/target';
import { shortNameOf } from '../core/text/scope';
import { isUrl } from '../host/paths';
import { inSlices } from '../host/pace';
import { uriOfPath } from '../host/uris';
import type { View } from '../project/view';
import { ConceptsAtRequest, MentionsRequest } from '../protocol';
import { mentionsOf, withPreviews } from '../services/usages';
import { addressOf, locationOf, locationsOf, summaryOf } from './convert';
import { cancellable, viewOf, type LspSession } from './session';

const MOST_SYMBOLS = 200;

export function registerNavigation(session: LspSession): void {
  const { connection, documents, workspace } = session;

  connection.onDefinition(async (params) => {
    const concepts = (await documents.proseTargetOf(params))?.target.concepts.flatMap(locationsOf);
    const cursor = await documents.cursorOf(params);
    const rules = (cursor ? listedWordsAt(cursor.analysis, cursor.offset) : []).map(({ rule: { path, line } }) => ({
      uri: uriOfPath(path),
      range: Range.create(line, 0, line, 0),
    }));
    return rules.length > 0 ? [...(concepts ?? []), ...rules] : (concepts ?? null);
  });

  connection.onReferences(async (params, token) => {
    const concepts = (await documents.proseTargetOf(params))?.target.concepts;
    if (!concepts) return null;
    const mentions = await mentionsByFile(
      session,
      documents.projectOf(params.textDocument.uri)!.view(),
      concepts.map(({ id }) => id),
      token,
    );
    const declarations = params.context?.includeDeclaration ? concepts.flatMap(locationsOf) : [];
    return declarations.concat(
      [...mentions].flatMap(([path, uses]) => {
        const uri = uriOfPath(path);
        return uses.map(({ range }) => ({ uri, range }));
      }),
    );
  });

  connection.onRequest(MentionsRequest, async ({ folder, id }, token) => {
    const view = viewOf(session, folder);
    const byFile = await mentionsByFile(session, view, [id], token);
    const mentions: (Location & { preview: string; linked: boolean })[] = [];
    await cancellable(token, (signal) =>
      inSlices(byFile, signal, ([path, uses]) => {
        const uri = uriOfPath(path);
        for (const use of withPreviews(view, path, uses)) mentions.push({ uri, ...use });
      }),
    );
    return mentions;
  });

  connection.onRequest(ConceptsAtRequest, async ({ uri, position }) => {
    const cursor = await documents.cursorOf({ textDocument: { uri }, position });
    return (
      (cursor &&
        targetAt(cursor.analysis, cursor.offset)?.concepts.map((concept) =>
          summaryOf(concept, cursor.analysis.graph),
        )) ??
      []
    );
  });

  connection.onWorkspaceSymbol(({ query }) =>
    workspace.projects.flatMap((project) =>
      conceptsMatching(project.view().graph, query, MOST_SYMBOLS).flatMap(({ concept, term }) => {
        const location = locationOf(concept);
        // The editor filters again by name, so a concept found by a synonym must show it.
        const name = term === concept.name ? term : `${concept.name} (${term})`;
        const containerName = concept.holdsIn ? `Glossary of ${shortNameOf(concept.holdsIn)}` : 'Glossary';
        return location ? [{ name, kind: SymbolKind.String, containerName, location }] : [];
      }),
    ),
  );

  connection.onDocumentLinks(async ({ textDocument }) => {
    const analysis = await documents.analysisOf(textDocument.uri);
    if (!analysis?.format?.markup || analysis.graph.concepts.length === 0) return [];
    return analysis.conceptLinks.flatMap((link) => {
      const concept = link.concepts[0]!;
      const target = addressOf(concept);
      const written = analysis.slice(link.target);
      const isOurs = link.targetKind === 'wiki' || (link.form !== 'reference' && /^kg:/i.test(written));
      // No anchor leads to a table row, so we link to its line. The link goes on the label, as the editor links the
      // address.
      const lacksAnchor = concept.sources[0]?.nearestAnchor !== undefined && link.form !== 'definition';
      const span = isOurs ? link.target : lacksAnchor && !isUrl(written) ? link.label : undefined;
      return span && target ? [{ range: analysis.lines.rangeOf(span), target, tooltip: `Open ${concept.name}` }] : [];
    });
  });
}

async function mentionsByFile(
  { reporter }: LspSession,
  view: View,
  ids: string[],
  token: CancellationToken,
): Promise<Map<string, PlacedUse[]>> {
  const { byFile, omissions } = await cancellable(token, (signal) => mentionsOf(view, ids, signal));
  reporter.warnOnce('Some mentions may be missing.', omissions);
  return byFile;
}
