import type { Project } from '../../project/project';
import type { View } from '../../project/view';
import type { Search } from '../../services/search/search';
import type { Endpoint } from '../model/endpoint';
import type { ReasoningDemands } from '../model/reasoning-demands';
import type { Gate } from './command-policy';
import type { RunLog } from './run-store';

export interface Limits {
  maxTurns: number;
  /** In seconds, for the whole sitting. */
  timeout: number;
  /** In seconds, for one command. */
  commandTimeout: number;
}

/** The person or program that started the run. */
export interface Operator {
  tell: (line: string) => void;
  /** Undefined when nobody is at a terminal. */
  approve?: (command: string, why: string, signal: AbortSignal) => Promise<boolean>;
  /** Aborts when the operator interrupts the run. */
  signal: AbortSignal;
}

/** One unbroken stretch of a run: a single `code run` or `code resume`. */
export interface Sitting extends Operator {
  log: RunLog;
  project: Project;
  /** The view from when the sitting began. */
  view: View;
  search: Search;
  gate: Gate;
  endpoint: Endpoint;
  demands: ReasoningDemands;
  limits: Limits;
}
