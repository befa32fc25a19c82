/** What is measured of one commit. `--mode baseline` stores it as it is. */

export const SNAPSHOT_VERSION = 1;

export interface Occurrence {
  /** Relative to the repository. */
  path?: string;
  /** From 1. */
  line?: number;
  /** A linter's rule, or the term that matched. */
  rule: string;
  /** A linter's message, or the line that matched. */
  text: string;
  security?: boolean;
}

export interface TestResult {
  name: string;
  status: 'passed' | 'failed' | 'skipped';
  path?: string;
  line?: number;
}

export interface MetricReading {
  value: number;
  tests?: TestResult[];
  findings?: Occurrence[];
}

/** A reading, or the reason why the metric could not be measured. */
export type Measurement = MetricReading | { value: null; error: string; tests?: never; findings?: never };

export interface GraphFigures {
  entities: number;
  edges: number;
  density: number;
  centrality: number;
  clustering: number;
  most_central: string | null;
}

export interface RoleReading extends GraphFigures {
  matches: number;
}

export interface WordReading {
  /** The number of non-blank lines of code and prose, outside tests. */
  lines: number;
  /** The files that were counted. */
  read: string[];
  todos: Occurrence[];
  roles: Record<string, RoleReading>;
  /** The matches of each query, by its id. In `weighted`, each match counts as much as its term set's confidence. */
  queries: Record<string, { weighted: number; findings: Occurrence[] }>;
}

export interface Snapshot {
  version: number;
  commit: string;
  judge: string;
  metrics: Record<string, Measurement>;
  words: WordReading;
  /** Each command's log, by name, with secrets removed. */
  logs: Record<string, string>;
}
