import type { Progress } from './corpus';
import type { QueryAnswer, QueryOptions } from './run-query';
import type { Scope } from './scope';

export interface LocalQuery extends QueryOptions {
  scope: Scope;
  query: string;
}

/** The worker keeps the graphs and the open documents that it was sent, so each crosses over once. */
export type ToWorker =
  | { type: 'search'; id: number; role: string; query: LocalQuery }
  | { type: 'abort'; id: number }
  | { type: 'graph'; folder: string; role: string; concepts: string; ignoredTerms: readonly string[] }
  | { type: 'buffer'; path: string; text?: string }
  | { type: 'files'; paths: string[] }
  | { type: 'cancel' | 'rebuild' | 'forget'; folder: string };

export type FromWorker =
  | { type: 'answer'; id: number; answer: QueryAnswer }
  | { type: 'failure'; id: number; message: string }
  | { type: 'progress'; folder: string; progress: Progress };
