import type { LocalReply, Notice, RemoteState } from '../../src/search/messages';

interface Listing {
  results: unknown[];
  total?: number;
  more: boolean;
  notices: Notice[];
}

/** The count for a badge. A failed search gets no count, since "0" would say that there are no matches. */
export function countOf({ results, total, more, notices }: Listing): string | undefined {
  if (results.length === 0 && notices.some(({ kind }) => kind !== 'info')) return undefined;
  return total === undefined ? `${results.length}${more ? '+' : ''}` : total.toLocaleString();
}

export function localSummary(reply: LocalReply): string {
  const count = countOf(reply);
  if (count === undefined) return 'The search failed';
  const files = { '0': 'No results', '1': '1 file' }[count] ?? `${count} files`;
  return reply.concepts.length > 0 ? `${files} for ${reply.concepts.join(', ')}` : files;
}

export function remoteSummary(remote: RemoteState): string {
  if (remote.busy) return `Searching ${remote.name}`;
  if (remote.unsent) return '';
  const count = countOf(remote);
  return `${remote.name}: ${count === undefined ? remote.notices.map(({ message }) => message).join(' ') : `${count} found`}`;
}
