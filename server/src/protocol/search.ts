/** Searching, and the state of the index. */
import { NotificationType, RequestType, type Location, type Range } from 'vscode-languageserver-protocol';
import type { Writing, Written } from './set-up';

export interface SearchFilters {
  /** Keep only the results that mention all of these concepts, by name. */
  concepts?: string[];
  /** Also search the role's folders outside the workspace folder. */
  outside?: boolean;
  /** For grep.app. Each replaces the config's value; an empty string clears it. */
  language?: string;
  repo?: string;
  path?: string;
}

export interface SearchParams {
  query: string;
  folder?: string;
  role?: string;
  scope?: 'local' | 'remote';
  /** With the scope `remote`: ask only the sources of this service, such as `GrepApp`. */
  service?: string;
  limit?: number;
  /** From 1. */
  page?: number;
  filters?: SearchFilters;
}

export interface SearchMatch {
  range: Range;
  preview: string;
  /** What matched, as [start, end) offsets into `preview`. */
  highlights: [number, number][];
  /** Glossary terms in `preview`, when the role has `terraphim_it`. */
  terms?: { start: number; end: number; concept: string; location?: Location }[];
}

export interface SearchResult {
  /** A `file:` URI, an https URL, or `quickwit:…` or `opensearch:…` for a result that has no web page. */
  uri: string;
  title: string;
  score: number;
  why: string;
  /** The service: `Ripgrep`, `GrepApp`, `Quickwit`, `QueryRs` or `OpenSearch`. */
  haystack: string;
  concepts: string[];
  matches: SearchMatch[];
  /** What a remote service sent of the document. `line` counts from 0, and may jump. */
  excerpt?: { repository?: string; path?: string; licence?: string; lines: { line: number; text: string }[] };
  /** The other translations of this page that match, and are folded into this result. `language` is a tag: `pt-BR`. */
  translations?: { language: string; uri: string }[];
}

export type NoticeKind = 'info' | 'blocked' | 'rate-limited' | 'offline' | 'slow' | 'not-understood' | 'failed';

export interface SearchResponse {
  role: string;
  /** Why that role was chosen, if the request named none and there were several. */
  route?: string;
  concepts: string[];
  results: SearchResult[];
  more: boolean;
  total?: number;
  /** `waitSeconds` is how long it will be until a `rate-limited` source is asked again. */
  notices: { haystack: string; message: string; kind: NoticeKind; waitSeconds?: number }[];
  /** The query with a misspelt word corrected. */
  didYouMean?: string;
  /** The role's folders that `filters.outside` would add. */
  outsideFolders?: string[];
  /** The queries that were sent to remote services. */
  sent?: { haystack: string; query: string }[];
}

export const SearchRequest = new RequestType<SearchParams, SearchResponse, void>('terraphim/search');

/**
 * Finds the user's own copy of a file from the shared index, and the match in it. Returns null unless it is certain.
 */
export const LocalCopyRequest = new RequestType<
  { uri: string; repository: string; path: string; lines: { line: number; text: string }[]; range?: Range },
  Location | null,
  void
>('terraphim/localCopy');

export interface IndexProgress {
  folder: string;
  state: 'building' | 'ready' | 'cancelled';
  done: number;
  total: number;
}

export const IndexProgressNotification = new NotificationType<IndexProgress>('terraphim/indexProgress');

/** Stops the build; search then runs on ripgrep alone until `RebuildIndexNotification`. */
export const CancelIndexNotification = new NotificationType<{ folder?: string }>('terraphim/cancelIndex');
export const RebuildIndexNotification = new NotificationType<{ folder?: string }>('terraphim/rebuildIndex');

/** Terms that complete the end of a query. `query` is the whole query once the term is accepted. */
export const CompleteQueryRequest = new RequestType<
  { query: string; folder?: string; role?: string },
  { term: string; concept: string; query: string }[],
  void
>('terraphim/completeQuery');

/** Adds a grep.app haystack to the selected role's config, unless it has one. Fails, saying why, in a project that is not trusted. */
export const AddGrepAppRequest = new RequestType<{ folder?: string } & Writing, { uri: string } & Written, void>(
  'terraphim/addGrepApp',
);

/** A link from `document` to a file or an https URL, in the document's own markup. */
export const FormatLinkRequest = new RequestType<{ document: string; target: string; title: string }, string, void>(
  'terraphim/formatLink',
);
