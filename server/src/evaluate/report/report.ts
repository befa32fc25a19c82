/** The report as it is stored. Fields that Terraphim names keep their names. */
import type { Changes } from '../judge/changes';
import type { Direction } from '../judge/schema';
import type { Occurrence, RoleReading, Snapshot, TestResult } from '../measure/snapshot';
import type { Revision } from '../repository';
import { signalsOf, type Comparison, type MeasuredSignal, type Signal } from '../verdict/signals';
import { decide, rounded, type Ruling } from '../verdict/verdict';

export const REPORT_VERSION = 1;
/** The most entries in each list of lines or tests. */
const MOST_LISTED = 100;

export interface Row {
  metric_id: string;
  unit: string;
  expected_signal?: Direction;
  value_before: number | null;
  value_after: number | null;
  delta: number | null;
  /** The change in percent. It is positive if the metric got better. */
  change_pct: number | null;
  weight: number;
  added: Occurrence[];
  removed: Occurrence[];
}

export interface MetricRow extends Row {
  tool: string;
  pass_fail?: 'pass' | 'fail';
  errors?: MeasuredSignal['errors'];
  tests?: Record<'ran_before' | 'ran_after', number> & Record<'newly_failing' | 'fixed' | 'lost', TestResult[]>;
}

export interface QueryRow extends Row {
  role_id: string;
  query_text: string;
  per_1000_lines: { before: number; after: number };
  /** The candidate's lines that matched. */
  matches: Occurrence[];
}

export interface Report extends Ruling {
  version: number;
  created_at: string;
  agent: string | null;
  baseline: Revision;
  candidate: Revision;
  strategy: string;
  manifest: string | null;
  judge_changes: string[];
  notes: string[];
  metrics: MetricRow[];
  queries: QueryRow[];
  roles: { role_id: string; name: string; before: RoleReading; after: RoleReading }[];
  /** With several candidates: all of them, best first. */
  ranking?: Pick<Report, 'candidate' | 'verdict' | 'score' | 'rationale'>[];
}

export function buildReport(
  about: Pick<Report, 'agent' | 'baseline' | 'candidate'>,
  snapshots: Omit<Comparison, 'files'>,
  changes: Changes,
): Report {
  const comparison = { ...snapshots, files: changes.files };
  const { judge, before, after } = comparison;
  const signals = signalsOf(comparison);
  const lines = { id: 'lines', unit: 'lines', before: before.words.lines, after: after.words.lines };
  const perThousand = (count: number, { words }: Snapshot): number => rounded((1000 * count) / (words.lines || 1));
  return {
    version: REPORT_VERSION,
    ...decide(comparison, signals, changes),
    created_at: new Date().toISOString(),
    ...about,
    strategy: judge.manifest.strategy,
    manifest: judge.manifestName ?? null,
    judge_changes: changes.ofJudge,
    notes: judge.notes,
    metrics: [
      ...signals.measured.map((signal) => metricRow(signal, comparison)),
      { ...rowOf(signals.todos), tool: 'built in' },
      { ...rowOf({ ...lines, change: null, weight: 0, added: [], removed: [] }), tool: 'built in' },
    ],
    queries: signals.queries.map((query) => ({
      ...rowOf(query),
      role_id: query.role,
      query_text: query.text,
      per_1000_lines: { before: perThousand(query.before!, before), after: perThousand(query.after!, after) },
      matches: after.words.queries[query.id]!.findings.slice(0, MOST_LISTED),
    })),
    roles: judge.roles.map(({ id, name }) => ({
      role_id: id,
      name,
      before: tidy(before.words.roles[id]!),
      after: tidy(after.words.roles[id]!),
    })),
  };
}

function rowOf(signal: Omit<Signal, 'expected'> & { expected?: Direction }): Row {
  const { id, unit, expected, before, after, change, weight, added, removed } = signal;
  return {
    metric_id: id,
    unit,
    expected_signal: expected,
    value_before: before,
    value_after: after,
    delta: before === null || after === null ? null : rounded(after - before),
    change_pct: change === null ? null : rounded(100 * change),
    weight: rounded(weight),
    added: added.slice(0, MOST_LISTED),
    removed: removed.slice(0, MOST_LISTED),
  };
}

function metricRow(signal: MeasuredSignal, { before, after }: Comparison): MetricRow {
  const { id, spec, errors, tests, change } = signal;
  const ran = ({ metrics }: Snapshot): number =>
    metrics[id]!.tests!.filter(({ status }) => status !== 'skipped').length;
  return {
    ...rowOf(signal),
    tool: spec.format,
    pass_fail: change === null ? undefined : change < 0 || tests?.newlyFailing.length ? 'fail' : 'pass',
    errors: (errors.baseline ?? errors.candidate) ? errors : undefined,
    tests: tests && {
      ran_before: ran(before),
      ran_after: ran(after),
      newly_failing: tests.newlyFailing.slice(0, MOST_LISTED),
      fixed: tests.fixed.slice(0, MOST_LISTED),
      lost: tests.lost.slice(0, MOST_LISTED),
    },
  };
}

function tidy(role: RoleReading): RoleReading {
  const { density, centrality, clustering } = role;
  return { ...role, density: rounded(density), centrality: rounded(centrality), clustering: rounded(clustering) };
}
