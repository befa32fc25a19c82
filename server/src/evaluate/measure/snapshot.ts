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

/** What could not be measured has no value, and says why. */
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
  /** Of code and prose, outside tests, and not blank. */
  lines: number;
  /** The files that were counted. */
  read: string[];
  todos: Occurrence[];
  roles: Record<string, RoleReading>;
  /** By id. A match weighs as much as its term set's confidence. */
  queries: Record<string, { weighted: number; findings: Occurrence[] }>;
}

export interface Snapshot {
  version: number;
  commit: string;
  judge: string;
  metrics: Record<string, Measurement>;
  words: WordReading;
  /** By name, scrubbed of secrets. */
  logs: Record<string, string>;
}
