import { uriOfPath } from '../host/paths';
import { SuggestConceptsRequest } from '../protocol';
import { suggestConcepts } from '../services/suggest-concepts';
import { cancellable, projectOf, type Session } from './session';

const DEFAULT_LIMIT = 50;

export function registerSuggestConcepts(session: Session): void {
  session.connection.onRequest(SuggestConceptsRequest, ({ folder, limit }, token) =>
    cancellable(token, async (signal) => {
      const project = projectOf(session, folder);
      const suggestions = await suggestConcepts(session.workspace, project, limit ?? DEFAULT_LIMIT, signal);
      return suggestions.map(({ example: { path, range, preview }, ...suggestion }) => ({
        ...suggestion,
        example: { uri: uriOfPath(path), range, preview },
      }));
    }),
  );
}
