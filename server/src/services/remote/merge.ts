import type { Found, RemoteDocument, RemoteLine } from './remote-haystack';

/**
 * Merges results, so that each document comes once with all its lines, and each notice once. The input is not changed.
 */
export function mergeFound(all: Found[]): Found {
  const documents = new Map<string, RemoteDocument>();
  for (const document of all.flatMap((found) => found.documents)) {
    const earlier = documents.get(identityOf(document));
    const merged = earlier && { ...earlier, lines: mergeLines(earlier.lines, document.lines) };
    documents.set(identityOf(document), merged ?? document);
  }
  // Keep one rate-limit notice, since two lookups may report different seconds for the same limit.
  const notices = all
    .flatMap((found) => found.notices)
    .map((notice) => [notice.kind === 'rate-limited' ? notice.kind : notice.message, notice] as const);
  return {
    documents: [...documents.values()],
    more: all.some(({ more }) => more),
    notices: [...new Map(notices).values()],
  };
}

export function hasFailed({ notices }: Pick<Found, 'notices'>): boolean {
  return notices.some(({ kind }) => kind !== 'info');
}

/** Identifies a file without its branch, which grep.app's two endpoints may name differently. */
export function identityOf({ uri, repository, path }: RemoteDocument): string {
  return repository ? `${repository}/${path}` : uri;
}

function mergeLines(first: RemoteLine[], second: RemoteLine[]): RemoteLine[] {
  const lines = new Map(first.map((line) => [line.line, line]));
  for (const line of second) if (!lines.get(line.line)?.marks.length) lines.set(line.line, line);
  return [...lines.values()].sort((a, b) => a.line - b.line);
}
