import type { Found, RemoteDocument, RemoteLine } from './remote-haystack';

/** Each document once, with the lines of all its copies, and one notice of each failure. Changes none of its input. */
export function mergeFound(all: Found[]): Found {
  const documents = new Map<string, RemoteDocument>();
  for (const document of all.flatMap((found) => found.documents)) {
    const earlier = documents.get(identityOf(document));
    const merged = earlier && { ...earlier, lines: mergeLines(earlier.lines, document.lines) };
    documents.set(identityOf(document), merged ?? document);
  }
  // Two lookups that meet one rate limit may count down to different seconds.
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

/** grep.app's two doors may name one file's branch differently. */
export function identityOf({ uri, repository, path }: RemoteDocument): string {
  return repository ? `${repository}/${path}` : uri;
}

function mergeLines(first: RemoteLine[], second: RemoteLine[]): RemoteLine[] {
  const lines = new Map(first.map((line) => [line.line, line]));
  for (const line of second) if (!lines.get(line.line)?.marks.length) lines.set(line.line, line);
  return [...lines.values()].sort((a, b) => a.line - b.line);
}
