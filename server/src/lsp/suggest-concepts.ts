import { uriOfPath } from '../host/uris';
import { SuggestConceptsRequest } from '../protocol';
import { suggestConcepts } from '../services/suggest-concepts';
import { cancellable, projectOf, type LspSession } from './session';

const DEFAULT_LIMIT = 50;

export function registerSuggestConcepts(session: LspSession): void {
  session.connection.onRequest(SuggestConceptsRequest, ({ folder, limit }, token) =>
    cancellable(token, async (signal) => {
      const view = await projectOf(session, folder).loadedView();
      const { suggestions, omissions } = await suggestConcepts(view, limit ?? DEFAULT_LIMIT, signal);
      session.reporter.warnOnce('Some terms may be missing.', omissions);
      return suggestions.map(({ example: { path, range, preview }, ...suggestion }) => ({
        ...suggestion,
        example: { uri: uriOfPath(path), range, preview },
      }));
    }),
  );
}
