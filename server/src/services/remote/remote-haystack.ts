import type { Graph } from '../../core/glossary/graph';
import type { Query } from '../../core/search/query';
import type { Span } from '../../core/text/span';
import type { Haystack } from '../../project/role';

export interface RemoteFilters {
  language?: string;
  repo?: string;
  path?: string;
}

export interface Needle {
  text: string;
  regex: boolean;
}

export interface RemoteQuery {
  query: Query;
  /** The glossary of the role whose source this is. */
  graph: Graph;
  /** The whole query, without its filters and exclusions. */
  text: string;
  /** Its one or two most specific terms, best first. */
  needles: Needle[];
  /** The filters given apart from the query. Each replaces the config's value; an empty string clears it. */
  filters: RemoteFilters;
  /** From 1. */
  page: number;
  /** How many results a page should have, for a service that lets its caller choose. */
  limit?: number;
  signal?: AbortSignal;
}

export interface RemoteLine {
  /** From 0. */
  line: number;
  text: string;
  marks: Span[];
}

export interface RemoteDocument {
  /** An https URL, or `quickwit:…` or `opensearch:…` for a result that has no web page. */
  uri: string;
  title: string;
  repository?: string;
  path?: string;
  licence?: string;
  lines: RemoteLine[];
  /** All of its text, if the service sent more than `lines` shows. */
  text?: string;
  /** From a service that `ranks`. */
  score?: number;
}

/** Whether a document passes a filter. */
export type Keeps = (document: RemoteDocument) => boolean;

export interface RemoteNotice {
  kind: 'info' | 'blocked' | 'rate-limited' | 'offline' | 'slow' | 'not-understood' | 'failed';
  message: string;
  /** How long a rate limit has still to run. */
  waitSeconds?: number;
}

export interface RemoteReply {
  documents: RemoteDocument[];
  more: boolean;
  total?: number;
  /** What left the machine, readable, filters included. */
  sent?: string;
  /** Whether the documents are in the service's own order, which is to be kept. */
  ranked: boolean;
  notices: RemoteNotice[];
}

/** What one lookup found. */
export interface Found extends Omit<RemoteReply, 'sent' | 'ranked'> {
  /** Set on a first page that did not come from the service's numbered pages, and so may overlap any of them. */
  unpaged?: boolean;
  /** The request failed or was cancelled, so the page is still to be read. */
  unanswered?: boolean;
}

/** One request to a service. Each is cached separately and can fail separately. */
export interface Lookup {
  /** The words that it sends. */
  words: string;
  /** Identifies the lookup among those of the same haystack. It is the same for every page. */
  key: unknown;
  /** `firstPage` is what page 1 gave, while that is cached. */
  run(firstPage: Found | undefined): Promise<Found>;
}

export interface RemoteService {
  /** The name that users know the service by. */
  name: string;
  /** Whether an answer is still good some minutes later. */
  cacheable: boolean;
  /**
   * Whether the service ranks whole documents and applies `repo:` and `-word` itself, so that we keep its order and
   * scores. Other services' replies are filtered and ranked here, by their excerpts.
   */
  ranks?: boolean;
  /** Whether its results are not files, and so could never match `path:` or `ext:`. */
  pathless?: boolean;
  plan(haystack: Haystack, query: RemoteQuery): RemotePlan;
}

export interface RemotePlan {
  lookups: Lookup[];
  /** Says in words what else is sent, such as filters. */
  scope?: string;
  /** A local filter for conditions that the service checks only loosely. */
  keeps?: Keeps;
}
