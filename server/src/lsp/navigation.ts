import { SymbolKind, type CancellationToken, type Location } from 'vscode-languageserver/node';
import { conceptsMatching } from '../core/features/completion/links';
import { targetAt } from '../core/features/hover/target';
import { uriOfPath } from '../host/paths';
import type { Project } from '../project/project';
import { ConceptsAtRequest, MentionsRequest } from '../protocol';
import { usagesOf } from '../services/usages';
import { addressOf, locationOf, locationsOf, summaryOf } from './convert';
import { cancellable, projectOf, type Session } from './session';

const MOST_SYMBOLS = 200;

export function registerNavigation(session: Session): void {
  const { connection, documents, workspace } = session;

  connection.onDefinition(
    async (params) => (await documents.proseTargetOf(params))?.target.concepts.flatMap(locationsOf) ?? null,
  );

  connection.onReferences(async (params, token) => {
    const concepts = (await documents.proseTargetOf(params))?.target.concepts;
    if (!concepts) return null;
    const mentions = await mentionsOf(
      session,
      documents.projectOf(params.textDocument.uri)!,
      concepts.map(({ id }) => id),
      token,
    );
    const declarations = params.context?.includeDeclaration ? concepts.flatMap(locationsOf) : [];
    return declarations.concat(mentions.map(({ uri, range }) => ({ uri, range })));
  });

  connection.onRequest(MentionsRequest, ({ folder, id }, token) =>
    mentionsOf(session, projectOf(session, folder), [id], token),
  );

  connection.onRequest(ConceptsAtRequest, async ({ uri, position }) => {
    const cursor = await documents.cursorOf({ textDocument: { uri }, position });
    return (cursor && targetAt(cursor.analysis, cursor.offset)?.concepts.map(summaryOf)) ?? [];
  });

  connection.onWorkspaceSymbol(({ query }) =>
    workspace.projects.flatMap(({ graph }) =>
      conceptsMatching(graph, query, MOST_SYMBOLS).flatMap(({ concept, term }) => {
        const location = locationOf(concept);
        // The editor filters again by name, so a concept found by a synonym must show it.
        const name = term === concept.name ? term : `${concept.name} (${term})`;
        return location ? [{ name, kind: SymbolKind.String, containerName: 'Glossary', location }] : [];
      }),
    ),
  );

  connection.onDocumentLinks(async ({ textDocument }) => {
    const analysis = await documents.analysisOf(textDocument.uri);
    if (!analysis?.format?.markup || analysis.graph.concepts.length === 0) return [];
    return analysis.conceptLinks.flatMap((link) => {
      const target = addressOf(link.concepts[0]!);
      const isOurs = link.form === 'wiki' || (link.form !== 'reference' && /^kg:/i.test(analysis.slice(link.target)));
      return isOurs && target
        ? [{ range: analysis.lines.rangeOf(link.target), target, tooltip: `Open ${link.concepts[0]!.name}` }]
        : [];
    });
  });
}

async function mentionsOf(
  { workspace }: Session,
  project: Project,
  ids: string[],
  token: CancellationToken,
): Promise<(Location & { preview: string; linked: boolean })[]> {
  const usages = await cancellable(token, (signal) => usagesOf(workspace, project, signal));
  return [...usages].flatMap(([path, inFile]) => {
    // A shared term is one usage for each concept, all with one range.
    const wanted = inFile
      .filter(({ id }) => ids.includes(id))
      .filter(({ range }, index, all) => range !== all[index - 1]?.range);
    const uri = wanted.length > 0 ? uriOfPath(path) : '';
    return wanted.map(({ range, preview, linked }) => ({ uri, range, preview, linked }));
  });
}
