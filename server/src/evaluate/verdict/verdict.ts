import type { Changes } from '../judge/changes';
import type { Manifest } from '../judge/schema';
import { blindSpots, criticalRegressions, doubts } from './reasons';
import { weightOf, type Comparison, type Signal, type Signals } from './signals';

/** Best first. */
export const VERDICTS = ['Improved', 'Neutral', 'Degraded'] as const;

export type Verdict = (typeof VERDICTS)[number];

export interface Ruling {
  verdict: Verdict;
  /** In percent. */
  score: number;
  rationale: string;
  critical: string[];
  caps: string[];
}

type Strategy = (signals: Signals, score: number, manifest: Manifest) => [Verdict, why: string];

const isBetter = ({ change, weight }: Signal): boolean => weight > 0 && (change ?? 0) > 0;
const isWorse = ({ change, weight }: Signal): boolean => weight > 0 && (change ?? 0) < 0;

const STRATEGIES: Record<Manifest['strategy'], Strategy> = {
  weighted({ measured }, score, { thresholds: { improved_pct: up, degraded_pct: down } }) {
    if (measured.some(isBetter) && measured.some(isWorse)) return ['Neutral', 'The measured metrics disagree.'];
    const said = `The score is ${percent(score)}`;
    if (score > 0 && score >= up) return ['Improved', `${said}, which reaches +${up}%.`];
    if (score < -down) return ['Degraded', `${said}, a drop past ${down}%.`];
    return ['Neutral', `${said}, between -${down}% and +${up}%.`];
  },
  gates({ measured, queries }) {
    if (measured.some(({ after }) => after === null)) return ['Degraded', 'A gate could not be measured.'];
    if (measured.some(isWorse)) return ['Degraded', 'A measured metric got worse.'];
    if (measured.some(isBetter)) return ['Improved', 'A measured metric got better, and none worse.'];
    if (queries.some(isBetter) && !queries.some(isWorse))
      return ['Improved', 'Bad patterns were removed, and no metric got worse.'];
    return ['Neutral', 'No measured metric moved.'];
  },
};

export function decide(comparison: Comparison, signals: Signals, changes: Changes): Ruling {
  const { manifest } = comparison.judge;
  const score = scoreOf(signals);
  const critical = criticalRegressions(comparison, signals.measured);
  const [blind, doubted] = [blindSpots(signals.measured), doubts(comparison, signals.measured, changes)];
  const caps = [...blind, ...doubted];
  const [earned, why] = STRATEGIES[manifest.strategy](signals, score, manifest);
  const verdict = critical.length > 0 ? 'Degraded' : earned === 'Improved' && caps.length > 0 ? 'Neutral' : earned;
  const rationale = [
    ...(critical.length > 0 ? critical : [...blind, why]),
    whatMoved(signals),
    ...(verdict === 'Neutral' && caps.length > 0 ? ['It cannot be Improved.', ...doubted] : []),
  ];
  return { verdict, score, rationale: rationale.filter(Boolean).join(' '), critical, caps };
}

function scoreOf({ measured, todos, queries }: Signals): number {
  const sum = (signals: Signal[]): number =>
    signals.reduce((all, { change, weight }) => all + weight * (change ?? 0), 0);
  const [firm, weak] = [sum(measured), sum([todos, ...queries])];
  // Words and TODOs can cancel at most half of the measured change.
  const allowed = firm * weak < 0 ? Math.sign(weak) * Math.min(Math.abs(weak), Math.abs(firm) / 2) : weak;
  // If no metric was measured, divide as if there were one unchanged metric of weight 1.
  return rounded((100 * (firm + allowed)) / ((weightOf(measured) || 1) + weightOf([todos, ...queries])));
}

function whatMoved({ measured, todos, queries }: Signals): string {
  const moved = [...measured, todos, ...queries].filter(
    (signal) => signal.after !== null && (isBetter(signal) || isWorse(signal)),
  );
  const cited = ({ id, before, after, unit, change }: Signal): string =>
    `[${id}] ${rounded(before!)} → ${rounded(after!)}${unit.replace(/^\w/, ' $&')} (${percent(100 * change!)})`;
  if (moved.length > 0) return `Moved: ${moved.map(cited).join('; ')}.`;
  const sameTests = measured.filter(({ tests }) => !tests || tests.newlyFailing.length + tests.lost.length === 0);
  const still = [...sameTests, todos].filter(({ change, before, after }) => change === 0 && before === after);
  return still.length > 0 ? `Unchanged: ${still.map(({ id }) => `[${id}]`).join(', ')}.` : '';
}

export function rounded(value: number): number {
  // Adding zero turns -0 into 0.
  return Number(value.toFixed(Math.abs(value) < 1 ? 4 : 2)) + 0;
}

export function percent(value: number): string {
  const shown = Number(value.toFixed(1)) + 0;
  return `${shown > 0 ? '+' : ''}${shown}%`;
}
