import type { Span } from '../../core/text/span';
import type { Haystack } from '../role';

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
  /** The whole query, without its `path:` and `ext:` filters. */
  text: string;
  /** Its one or two most specific terms, best first. */
  needles: Needle[];
  /** Each replaces the config's value; an empty string clears it. */
  filters: RemoteFilters;
  /** From 1. */
  page: number;
  signal?: AbortSignal;
}

export interface RemoteLine {
  /** From 0. */
  line: number;
  text: string;
  marks: Span[];
}

export interface RemoteDocument {
  /** An https URL, or `quickwit:…` for a log record, which has no page. */
  uri: string;
  title: string;
  repository?: string;
  path?: string;
  licence?: string;
  lines: RemoteLine[];
}

export interface RemoteNotice {
  kind: 'info' | 'blocked' | 'rate-limited' | 'offline' | 'slow' | 'not-understood' | 'failed';
  message: string;
}

export interface RemoteReply {
  documents: RemoteDocument[];
  more: boolean;
  total?: number;
  /** What left the machine, readable, filters included. */
  sent?: string;
  notices: RemoteNotice[];
}

/** The filters that a haystack's config sets. Only grep.app has any. */
export function configuredFilters({ service, parameters }: Haystack): RemoteFilters {
  if (service !== 'GrepApp') return {};
  const set = (['language', 'repo', 'path'] as const).filter((name) => parameters[name]?.trim());
  return Object.fromEntries(set.map((name) => [name, parameters[name]!.trim()]));
}
