import { posix } from 'node:path';
import { Uri, workspace } from 'vscode';
import type { SearchResult } from '../../../server/src/protocol';
import { SHARED_INDEX, type ShownResult } from './messages';

const DRAWN_AS_PAGE = /\.(?:md|mdx|markdown|rst|adoc|asciidoc|org|csv|tsv)$/i;

export function toShown(result: SearchResult): ShownResult {
  return {
    ...result,
    key: `${result.haystack} ${result.uri}`,
    name: result.excerpt?.path ? posix.basename(result.excerpt.path) : result.title,
    place: placeOf(result),
    web: webAddress(result) !== undefined,
  };
}

/** Judges by the service and not by the address, since a remote service can return any address. */
export function isLocal(result: SearchResult): boolean {
  return result.haystack === 'Ripgrep';
}

export function isShared(result: SearchResult): boolean {
  return result.haystack === SHARED_INDEX;
}

/** The result's address if it is https, with an anchor for the match's line if the host is known to have them. */
export function webAddress(result: SearchResult, match = 0): string | undefined {
  const url = URL.parse(result.uri);
  if (url?.protocol !== 'https:') return undefined;
  const line = result.matches[match]?.range.start.line;
  if (line === undefined || !(isShared(result) || url.hostname === 'github.com')) return url.href;
  const isBitbucket = url.hostname === 'bitbucket.org';
  url.hash = `${isBitbucket ? 'lines-' : 'L'}${line + 1}`;
  // GitHub and GitLab render these files with no line anchors, so ask for the plain source.
  if (!isBitbucket && DRAWN_AS_PAGE.test(url.pathname)) url.searchParams.set('plain', '1');
  return url.href;
}

function placeOf(result: SearchResult): string {
  if (!isLocal(result)) return result.excerpt?.repository ?? URL.parse(result.uri)?.hostname ?? '';
  const path = workspace.asRelativePath(Uri.parse(result.uri), false);
  if (result.title === path) return '';
  return result.title === posix.basename(path) ? posix.dirname(path) : path;
}
