/** What the Search view's page and the extension say to each other. The extension holds the state; the page draws it. */
import type { IndexProgress, NoticeKind, SearchResponse, SearchResult } from '../../../server/src/protocol';

export const SHARED_INDEX = 'OpenSearch';

export interface ShownResult extends SearchResult {
  /**
   * A unique id in the view. The page refers to a result only by this key, so it cannot have any other address opened.
   */
  key: string;
  /** The title, without what `place` already says. */
  name: string;
  /** Where it is: a path in the folder, or a repository. */
  place: string;
  /** Whether it has a page that we would open in a browser. */
  web: boolean;
}

export interface Notice {
  kind: NoticeKind;
  message: string;
}

export interface LocalReply extends Omit<SearchResponse, 'results' | 'notices'> {
  query: string;
  results: ShownResult[];
  notices: Notice[];
}

export interface LocalState {
  busy: boolean;
  /** The last reply stays until the next one comes, so that the list does not blink. */
  reply?: LocalReply;
  /** The concepts that the results are narrowed to. */
  narrowedTo: string[];
  outside: boolean;
  index?: IndexProgress;
}

export type RemoteFilter = 'language' | 'repo' | 'path';

export interface RemoteAnswer {
  busy: boolean;
  results: ShownResult[];
  notices: Notice[];
  sent: string[];
  more: boolean;
  total?: number;
}

export interface RemoteState extends RemoteAnswer {
  service: string;
  name: string;
  /** Whether the current query and filters have not been sent to this service yet. */
  unsent: boolean;
  /** Whether the service is in the config but is turned off, because the workspace is not trusted. */
  withheld: boolean;
  /** Set only for grep.app, the one service that takes filters. */
  filters?: Record<RemoteFilter, string>;
}

export interface Suggestion {
  term: string;
  concept: string;
  query: string;
}

export interface SearchState {
  query: string;
  /** Goes up whenever the filters are replaced, so that the page drops what was typed into their boxes. */
  filtersVersion: number;
  folders: { uri: string; name: string }[];
  /** Missing until the server has read the folder. */
  scope?: { folder: string; role: string; roles: string[]; hasGraph: boolean };
  /** Whether the user has fixed the role for this query, so that it is not chosen automatically. */
  roleFixed: boolean;
  suggestions: Suggestion[];
  local: LocalState;
  remotes: RemoteState[];
  offerGrepApp: boolean;
}

export type ToSearchPage = { type: 'state'; state: SearchState; isTab: boolean } | { type: 'focus'; query: string };

/** `peek` leaves the focus in the list. */
export type OpenMode = 'peek' | 'open' | 'side';

export type FromSearchPage =
  | { type: 'ready'; restored: { query: string; folder?: string } }
  | { type: 'query'; query: string; suggest: boolean }
  | { type: 'send' | 'moreLocal' }
  | { type: 'moreRemote'; service: string }
  | { type: 'filter'; filter: RemoteFilter; value: string }
  | { type: 'narrow'; concepts: string[] }
  | { type: 'outside' | 'fixRole'; on: boolean }
  | { type: 'role'; role: string }
  | { type: 'folder'; folder: string }
  | { type: 'open'; key: string; match: number; mode: OpenMode }
  | { type: 'browse'; key: string; match: number }
  | { type: 'openTerm'; key: string; match: number; term: number }
  | { type: 'openTranslation'; key: string; translation: number }
  | { type: 'insertLink'; key: string }
  | { type: 'cancelIndex' | 'rebuildIndex' | 'addGrepApp' | 'trust' | 'openInEditor' | 'setUp' | 'openFolder' };
