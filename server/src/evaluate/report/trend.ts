/** The history as one page that needs no script and no network. */
import { escapeHtml } from '../../core/text/html';
import { percent } from '../verdict/verdict';
import type { PastRun } from './history';

const [WIDTH, HEIGHT, LEFT, MARGIN] = [880, 240, 56, 14];

const STYLE = `
:root { color-scheme: light dark; --Improved: #1a7f37; --Neutral: #6e7781; --Degraded: #cf222e; --line: #8884 }
@media (prefers-color-scheme: dark) { :root { --Improved: #3fb950; --Neutral: #9198a1; --Degraded: #f85149 } }
body { font: 15px/1.5 system-ui, sans-serif; max-width: ${WIDTH}px; margin: 2rem auto; padding: 0 1rem }
h2 { font-size: 1rem; margin: 1.5rem 0 0 }
svg { width: 100% } text { fill: currentColor; font-size: 12px; text-anchor: end; dominant-baseline: middle }
line { stroke: var(--line) } polyline { fill: none; stroke: var(--Neutral) } circle { fill: currentColor }
table { border-collapse: collapse; width: 100%; margin-top: 1.5rem }
th, td { text-align: left; vertical-align: top; padding: .3rem .6rem; border-bottom: 1px solid var(--line) }
td:last-child { overflow-wrap: anywhere } td:first-child { white-space: nowrap }
.Improved { color: var(--Improved) } .Neutral { color: var(--Neutral) } .Degraded { color: var(--Degraded) }`;

/** `runs` are oldest first. */
export function trendPage(runs: PastRun[]): string {
  const ids = new Set(runs.flatMap(({ metrics }) => metrics.map(({ metric_id }) => metric_id)));
  const charts = [
    chart('Score, in percent', runs, ({ score }) => score, HEIGHT),
    ...Array.from(ids, (id) =>
      chart(id, runs, ({ metrics }) => metrics.find(({ metric_id }) => metric_id === id)?.value_after, HEIGHT / 2),
    ),
  ];
  const rows = runs.toReversed().map((run) => {
    const cell = (text: string): string => `<td>${escapeHtml(text)}</td>`;
    const when = run.created_at.slice(0, 16).replace('T', ' ');
    const verdict = `<td class="${run.verdict}">${run.verdict}</td>`;
    return `<tr>${cell(when)}${cell(labelOf(run))}${verdict}${cell(percent(run.score))}${cell(run.rationale)}</tr>`;
  });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Evaluation history</title>
<style>${STYLE}</style>
<h1>Evaluation history</h1>
${charts.join('\n')}
<table>
<tr><th>Time (UTC)</th><th>Candidate</th><th>Verdict</th><th>Score</th><th>Why</th></tr>
${rows.join('\n')}
</table>
</html>
`;
}

function chart(
  title: string,
  runs: PastRun[],
  valueOf: (run: PastRun) => number | null | undefined,
  height: number,
): string {
  const points = runs.flatMap((run, at) => {
    const value = valueOf(run);
    return typeof value === 'number' ? { run, at, value } : [];
  });
  const values = [0, ...points.map(({ value }) => value)];
  const [low, high] = [Math.floor(Math.min(...values)), Math.ceil(Math.max(1, ...values))];
  const x = (at: number): string => (LEFT + ((at + 0.5) * (WIDTH - LEFT)) / runs.length).toFixed(1);
  const y = (value: number): string => (MARGIN + ((high - value) * (height - 2 * MARGIN)) / (high - low)).toFixed(1);
  const isClearOfZero = (value: number): boolean => Math.abs(value) > (high - low) / 12;
  const grid = [0, ...[low, high].filter(isClearOfZero)].map(
    (value) =>
      `<line x1="${LEFT}" x2="${WIDTH}" y1="${y(value)}" y2="${y(value)}"/><text x="${LEFT - 6}" y="${y(value)}">${value}</text>`,
  );
  const dots = points.map(({ run, at, value }) => {
    const tip = escapeHtml(`${labelOf(run)}: ${value} (${run.verdict})`);
    return `<circle class="${run.verdict}" cx="${x(at)}" cy="${y(value)}" r="4.5"><title>${tip}</title></circle>`;
  });
  const line = `<polyline points="${points.map(({ at, value }) => `${x(at)},${y(value)}`).join(' ')}"/>`;
  const name = escapeHtml(title);
  return `<h2>${name}</h2><svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${name}">${grid.join('')}${line}${dots.join('')}</svg>`;
}

function labelOf({ candidate: { ref, commit }, agent }: PastRun): string {
  return [commit.startsWith(ref) ? '' : ref, commit.slice(0, 8), agent && `by ${agent}`].filter(Boolean).join(' ');
}
