/** Turns two snapshots into signals: each a relative change in its good direction, with a weight. */
import type { ChangedFile } from '../judge/changes';
import type { Judge } from '../judge/judge';
import type { Direction, MetricSpec } from '../judge/schema';
import { READERS } from '../measure/formats';
import type { Occurrence, Snapshot } from '../measure/snapshot';
import { findingDifferences, testDifferences, type TestDifferences } from './differences';

export interface Comparison {
  judge: Judge;
  before: Snapshot;
  after: Snapshot;
  files: ChangedFile[];
}

export interface Signal {
  id: string;
  unit: string;
  expected: Direction;
  before: number | null;
  after: number | null;
  /** From -1 to 1, where more is better. Null if it is unknown. */
  change: number | null;
  weight: number;
  added: Occurrence[];
  removed: Occurrence[];
}

export interface MeasuredSignal extends Signal {
  spec: MetricSpec;
  errors: { baseline?: string; candidate?: string };
  tests?: TestDifferences;
}

export interface Signals {
  measured: MeasuredSignal[];
  todos: Signal;
  queries: (Signal & { role: string; text: string })[];
}

/** The weights of words and TODOs, as shares of the measured metrics' weight. One new TODO must not fail a build. */
const WEAK_SHARES = { words: 0.2, todos: 0.04 };

/** A worsening count is divided by at least this number, since one or two new matches may be harmless. */
const FEW_MATCHES = 10;

export function signalsOf(comparison: Comparison): Signals {
  const { judge, before, after } = comparison;
  const measured = judge.manifest.metrics.map((spec) => measuredSignal(spec, comparison));
  const weights = weakWeights(measured, judge.manifest.weights);
  const counted = ({ words }: Snapshot): Count => ({ weighted: words.todos.length, findings: words.todos });
  const todos = weakSignal('todos', 'decrease', counted(before), counted(after), comparison);
  const queries = judge.roles.flatMap((role) =>
    role.queries.map(({ id, text, expected }) => {
      const old = before.words.queries[id]!;
      const signal = weakSignal(id, expected, old, after.words.queries[id]!, comparison, FEW_MATCHES);
      // Wanted words count only when they decrease. Otherwise, adding some would dilute the weight of unwanted ones.
      const counts = expected === 'decrease' ? signal.before! + signal.after! > 0 : signal.change! < 0;
      return { ...signal, role: role.id, text, weight: counts ? role.weight : 0 };
    }),
  );
  const total = weightOf(queries);
  return {
    measured,
    todos: { ...todos, unit: 'TODOs', weight: weights.todos },
    queries:
      total > 0 ? queries.map((query) => ({ ...query, weight: (weights.words * query.weight) / total })) : queries,
  };
}

export function weightOf(signals: Signal[]): number {
  return signals.reduce((sum, { weight }) => sum + weight, 0);
}

function measuredSignal(spec: MetricSpec, { judge, before, after, files }: Comparison): MeasuredSignal {
  const [old, current] = [before.metrics[spec.id]!, after.metrics[spec.id]!];
  const reader = READERS[spec.format];
  const expected = spec.expected_signal ?? reader.expected;
  const signal = {
    id: spec.id,
    spec,
    unit: reader.unit,
    expected,
    before: old.value,
    after: current.value,
    weight: judge.manifest.weights[spec.id] ?? spec.weight ?? reader.weight,
    errors: {
      baseline: old.value === null ? old.error : undefined,
      candidate: current.value === null ? current.error : undefined,
    },
  };
  if (old.value === null) return { ...signal, change: null, weight: 0, added: [], removed: [] };
  if (current.value === null) return { ...signal, change: -1, added: [], removed: [] };

  const tests = old.tests && current.tests && testDifferences(old.tests, current.tests, files);
  // A failing test that no longer runs has not been fixed.
  const hidden = tests?.lost.filter(({ status }) => status === 'failed').length ?? 0;
  const change = relativeChange(old.value, current.value + hidden, expected);
  return {
    ...signal,
    tests,
    change: Math.abs(change) * 100 <= spec.tolerance_pct ? 0 : change,
    ...findingDifferences(old.findings ?? [], current.findings ?? [], files),
  };
}

interface Count {
  weighted: number;
  findings: Occurrence[];
}

/** Takes the smaller of the change in the count and the change per line, so that adding lines alone has no effect. */
function weakSignal(
  id: string,
  expected: Direction,
  old: Count,
  current: Count,
  comparison: Comparison,
  floor = 0,
): Signal {
  const growth = Math.max(1, comparison.after.words.lines) / Math.max(1, comparison.before.words.lines);
  const inCount = relativeChange(old.weighted, current.weighted, expected, floor);
  const perLine = relativeChange(old.weighted, current.weighted / growth, expected);
  const agreed = inCount * perLine > 0 ? Math.sign(inCount) * Math.min(Math.abs(inCount), Math.abs(perLine)) : 0;
  return {
    id,
    unit: 'matches',
    expected,
    before: old.findings.length,
    after: current.findings.length,
    change: expected === 'increase' ? Math.min(0, agreed) : agreed,
    weight: 0,
    ...findingDifferences(old.findings, current.findings, comparison.files),
  };
}

function relativeChange(before: number, after: number, expected: Direction, floor = 0): number {
  const gain = expected === 'increase' ? after - before : before - after;
  return Math.max(-1, Math.min(1, gain / (Math.max(Math.abs(before), gain < 0 ? floor : 0) || 1)));
}

/** The weights of words and TODOs, which together never exceed that of the lightest measured metric. */
function weakWeights(measured: Signal[], given: Record<string, number>): typeof WEAK_SHARES {
  const scored = measured.filter(({ weight }) => weight > 0);
  const base = weightOf(scored) || 1;
  const [words, todos] = [given.words ?? WEAK_SHARES.words * base, given.todos ?? WEAK_SHARES.todos * base];
  const scale = Math.min(1, Math.min(base, ...scored.map(({ weight }) => weight)) / (words + todos));
  return { words: words * scale, todos: todos * scale };
}
