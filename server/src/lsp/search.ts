import { completeQuery } from '../core/search/complete-query';
import { linkedTerms } from '../core/search/results';
import { uriOfPath } from '../host/uris';
import {
  AddGrepAppRequest,
  CancelIndexNotification,
  CompleteQueryRequest,
  IndexProgressNotification,
  LocalCopyRequest,
  RebuildIndexNotification,
  SearchRequest,
  type SearchMatch,
  type SearchResponse,
  type SearchResult,
} from '../protocol';
import { localCopyOf } from '../services/search/local-copy';
import { Search, type SearchOutcome } from '../services/search/search';
import { SearchThread } from '../services/search/search-thread';
import { addHaystack } from '../services/setup/settings';
import { locationOf } from './convert';
import { cancellable, explaining, projectOf, refusal, type LspSession } from './session';
import { written } from './writes';

export function registerSearch(session: LspSession): void {
  const { connection } = session;
  const thread = new SearchThread((folder, progress) => {
    void connection.sendNotification(IndexProgressNotification, { folder: uriOfPath(folder), ...progress });
  });
  const search = new Search(session.workspace, thread);

  connection.onRequest(SearchRequest, ({ folder, scope = 'local', ...options }, token) =>
    cancellable(token, async (signal) => {
      if (scope !== 'local' && scope !== 'remote') throw refusal('The scope must be "local" or "remote".');
      const outcome = await search.run(projectOf(session, folder), {
        ...options,
        remote: scope === 'remote',
        language: session.client.locale,
        signal,
      });
      signal.throwIfAborted();
      return toResponse(outcome);
    }),
  );

  connection.onRequest(LocalCopyRequest, async (hit) => {
    const { projects, liveBuffers } = session.workspace;
    const copies = await Promise.all(projects.map((project) => localCopyOf(hit, project, liveBuffers)));
    const copy = copies.find((one) => one !== undefined);
    return copy ? { uri: uriOfPath(copy.path), range: copy.range } : null;
  });

  connection.onRequest(
    CompleteQueryRequest,
    explaining(({ query, folder, role }) => {
      const project = projectOf(session, folder);
      return completeQuery(query, project.view(role || undefined).graph);
    }),
  );

  connection.onRequest(
    AddGrepAppRequest,
    explaining(({ folder, isDryRun }) => {
      const project = projectOf(session, folder);
      const haystack = { service: 'GrepApp', location: 'https://grep.app' } as const;
      return written({ isDryRun }, () => ({ uri: uriOfPath(addHaystack(project, haystack)) }));
    }),
  );

  connection.onNotification(CancelIndexNotification, ({ folder }) =>
    thread.tell({ type: 'cancel', folder: projectOf(session, folder).folder }),
  );
  connection.onNotification(RebuildIndexNotification, ({ folder }) =>
    thread.tell({ type: 'rebuild', folder: projectOf(session, folder).folder }),
  );
}

function toResponse({ role, graph, files, ...rest }: SearchOutcome): SearchResponse {
  const termsIn = (preview: string, path: string): SearchMatch['terms'] =>
    linkedTerms(preview, graph, path).map(({ start, end, concept }) => ({
      start,
      end,
      concept: concept.name,
      location: locationOf(concept),
    }));
  const results = files.map(
    ({ path, title, score, why, concepts, snippets, service, document, translations }): SearchResult => ({
      title,
      score,
      why,
      concepts,
      uri: document?.uri ?? uriOfPath(path),
      haystack: service,
      translations: translations?.map(({ language, path }) => ({ language, uri: uriOfPath(path) })),
      matches: snippets.map((snippet) =>
        role.linksTerms ? { ...snippet, terms: termsIn(snippet.preview, path) } : snippet,
      ),
      excerpt: document && {
        repository: document.repository,
        path: document.path,
        licence: document.licence,
        lines: document.lines.map(({ line, text }) => ({ line, text })),
      },
    }),
  );
  return { ...rest, role: role.name, results };
}
