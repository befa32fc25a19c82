import { isInside } from '../host/paths';
import { pathOfUri, uriOfPath } from '../host/uris';
import { SuggestConceptsRequest } from '../protocol';
import { suggestConcepts } from '../services/suggest-concepts';
import { cancellable, projectOf, type LspSession } from './session';

const DEFAULT_LIMIT = 50;

export function registerSuggestConcepts(session: LspSession): void {
  session.connection.onRequest(SuggestConceptsRequest, ({ folder, limit, uri }, token) =>
    cancellable(token, async (signal) => {
      const view = await projectOf(session, folder).loadedView();
      const path = uri === undefined ? undefined : pathOfUri(uri);
      const wanted = { limit: limit ?? DEFAULT_LIMIT, place: path && isInside(view.root, path) ? path : undefined };
      const { suggestions, omissions } = await suggestConcepts(view, wanted, signal);
      session.reporter.warnOnce('Some terms may be missing.', omissions);
      return suggestions.map(({ name, aliases, inProse, example, definition }) => ({
        name,
        aliases,
        ...inProse,
        example: { uri: uriOfPath(example.path), range: example.range, preview: example.preview },
        definition: definition?.text,
      }));
    }),
  );
}
