/** What grep.app's MCP and REST endpoints have in common. */
import type { Languages } from './languages';
import type { Needle, RemoteDocument, RemoteLine } from './remote-haystack';

export const GREP_APP = 'grep.app';
export const PAGE_SIZE = 10;

export interface GrepRequest {
  needle: Needle;
  languages: Languages;
  repo?: string;
  path?: string;
  signal?: AbortSignal;
  /** When to give up, as a `performance.now()`. */
  deadline: number;
}

export function limitsOf({ signal, deadline }: GrepRequest): { signal?: AbortSignal; timeoutMs: number } {
  return { signal, timeoutMs: Math.max(1, deadline - performance.now()) };
}

/** The link is built here, never taken from a reply, so that it can only lead to GitHub. */
export function gitHubFile(
  repository: string,
  branch: string | undefined,
  path: string,
  lines: RemoteLine[],
): RemoteDocument {
  const segments = `${repository}/blob/${branch || 'HEAD'}/${path}`.split('/');
  const uri = `https://github.com/${segments.map(encodeURIComponent).join('/')}`;
  return { uri, title: `${repository} - ${segments.at(-1)}`, repository, path, lines };
}
