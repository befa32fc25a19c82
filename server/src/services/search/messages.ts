import type { Progress } from './corpus';
import type { QueryOptions } from './run-query';
import type { SentGraph } from './sent-graph';
import type { Scope } from './scope';

export interface LocalQuery extends QueryOptions {
  scope: Scope;
  query: string;
  /** Terms that every result must hold. */
  allOf?: string[];
  /** How long to wait for the index, if not the usual time. */
  waitMs?: number;
}

/** The worker keeps the graphs and the open documents that it was sent, so each is sent only once. */
export type ToWorker =
  | { type: 'search'; id: number; role: string; query: LocalQuery }
  | { type: 'abort'; id: number }
  | { type: 'graph'; folder: string; role: string; graph: SentGraph }
  | { type: 'buffer'; path: string; text?: string }
  | { type: 'files'; paths: string[] }
  | { type: 'cancel' | 'rebuild' | 'forget'; folder: string };

/** An answer is a `QueryAnswer` as JSON, which is faster to send than a clone of its many small objects. */
export type FromWorker =
  | { type: 'answer'; id: number; json: string }
  | { type: 'failure'; id: number; message: string }
  | { type: 'progress'; folder: string; progress: Progress };
