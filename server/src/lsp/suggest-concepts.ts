import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver/node';
import { SuggestConceptsRequest, type SuggestedConcept } from '../protocol';
import { uriOfPath } from '../workspace/paths';
import { suggestConcepts } from '../workspace/suggest-concepts';
import { explaining, projectOf, type Session } from './session';

const DEFAULT_LIMIT = 50;

export function registerSuggestConcepts(session: Session): void {
  session.connection.onRequest(
    SuggestConceptsRequest,
    explaining(({ folder, limit }, token) => suggest(session, folder, limit ?? DEFAULT_LIMIT, token)),
  );
}

async function suggest(
  session: Session,
  folder: string | undefined,
  limit: number,
  token: CancellationToken,
): Promise<SuggestedConcept[]> {
  const controller = new AbortController();
  token.onCancellationRequested(() => controller.abort());
  try {
    const suggestions = await suggestConcepts(session.workspace, projectOf(session, folder), limit, controller.signal);
    return suggestions.map(({ example: { path, range, preview }, ...suggestion }) => ({
      ...suggestion,
      example: { uri: uriOfPath(path), range, preview },
    }));
  } catch (error) {
    throw controller.signal.aborted ? new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.') : error;
  }
}
