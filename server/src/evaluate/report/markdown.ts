/** The report for a pull request, and for the editor's preview. */
import { encodePath, encodeUrl, escapeMarkdown } from '../../core/text/escapes';
import type { Occurrence, RoleReading, TestResult } from '../measure/snapshot';
import type { Revision } from '../repository';
import { percent, rounded } from '../verdict/verdict';
import type { MetricRow, Report, Row } from './report';

/** The length of each list is limited, since a comment on GitHub can have only 65,536 characters. */
const MOST_SHOWN = 10;

/** `linkBase` is the URL or relative path of the root of the candidate's files. */
export function reportAsMarkdown(report: Report, linkBase: string): string {
  const { verdict, score, baseline, candidate, agent, metrics, queries, roles, ranking = [] } = report;
  const by = agent ? `, by ${plain(agent)}` : '';
  const matched = queries.filter(({ value_before, value_after }) => value_before! + value_after! > 0);
  const figures = ['matches', 'entities', 'density', 'centrality', 'clustering'] as const;
  const both = (before: RoleReading, after: RoleReading): string[] =>
    figures.map((figure) => fromTo(Number(before[figure].toFixed(2)), Number(after[figure].toFixed(2))));
  const remarks = [...report.caps.filter((cap) => !report.rationale.includes(cap)), ...report.notes];
  const blocks = [
    `## Evaluation: ${verdict} (${percent(score)})`,
    `Candidate: ${named(candidate)}${by}. Baseline: ${named(baseline)}.`,
    plain(report.rationale),
    remarks.map((remark) => `- ${plain(remark)}`).join('\n'),
    table(
      ['Rank', 'Candidate', 'Verdict', 'Score'],
      ranking.map((each, at) => [`${at + 1}`, named(each.candidate), each.verdict, percent(each.score)]),
    ),
    table(['Metric', 'Before', 'After', 'Change for the better', 'Weight'], metrics.map(cellsOf)),
    ...metrics.flatMap((metric) => [...testLists(metric, linkBase), ...lineLists(metric, linkBase)]),
    '### Words',
    matched.length === 0
      ? 'No query matched on either side.'
      : 'Word counts are weak evidence. They never outweigh a measured metric, and good words earn nothing.',
    table(['Query', 'Before', 'After', 'Change for the better', 'Weight'], matched.map(cellsOf)),
    ...matched.flatMap((query) => lineLists(query, linkBase)),
    table(
      ['Role', 'Matches', 'Entities', 'Density', 'Centrality', 'Clustering'],
      roles
        .filter(({ before, after }) => before.matches + after.matches > 0)
        .map(({ name, before, after }) => [plain(name), ...both(before, after)]),
    ),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function cellsOf({ metric_id, unit, value_before, value_after, change_pct, weight }: Row): string[] {
  const value = (figure: number | null): string => (figure === null ? 'not measured' : `${rounded(figure)}`);
  const label = /^(?:|lines|TODOs|matches)$/.test(unit) ? plain(metric_id) : `${plain(metric_id)} (${unit})`;
  const change = change_pct === null ? '' : percent(change_pct);
  return [label, value(value_before), value(value_after), change, `${Number(weight.toFixed(2)) || ''}`];
}

function testLists({ metric_id, tests }: MetricRow, linkBase: string): string[] {
  if (!tests) return [];
  const item = (test: TestResult): string => `${placeOf(test, linkBase)} ${code(test.name)}`;
  return [
    list(`${metric_id}: newly failing`, tests.newly_failing.map(item)),
    list(
      `${metric_id}: no longer run`,
      tests.lost.map((test) => code(test.name)),
    ),
    list(`${metric_id}: fixed`, tests.fixed.map(item)),
  ];
}

function lineLists({ metric_id, added, removed }: Row, linkBase: string): string[] {
  const item = (finding: Occurrence, base?: string): string => {
    const rule = finding.text.toLowerCase().includes(finding.rule.toLowerCase()) ? '' : ` (${plain(finding.rule)})`;
    return `${placeOf(finding, base)} ${code(finding.text)}${rule}`;
  };
  return [
    list(
      `${metric_id}: new`,
      added.map((finding) => item(finding, linkBase)),
    ),
    // These lines are in the baseline, so they get no link into the candidate's files.
    list(
      `${metric_id}: gone`,
      removed.map((finding) => item(finding)),
    ),
  ];
}

function placeOf({ path, line }: { path?: string; line?: number }, linkBase?: string): string {
  if (!path) return '';
  const label = plain(line ? `${path}:${line}` : path);
  if (linkBase === undefined || /^(?:\/|\w:\/)/.test(path)) return label;
  return `[${label}](${encodeUrl(linkBase)}/${encodePath(path)}${line ? `#L${line}` : ''})`;
}

function list(title: string, items: string[]): string {
  if (items.length === 0) return '';
  const more = items.length > MOST_SHOWN ? ['and more, in the JSON report'] : [];
  const shown = [...items.slice(0, MOST_SHOWN), ...more];
  return `**${plain(title)}**\n\n${shown.map((item) => `- ${item.trim()}`).join('\n')}`;
}

function table(head: string[], rows: string[][]): string {
  if (rows.length === 0) return '';
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function named({ ref, commit }: Revision): string {
  return commit.startsWith(ref) ? commit.slice(0, 8) : `${plain(ref)} (${commit.slice(0, 8)})`;
}

function fromTo(before: number, after: number): string {
  return before === after ? `${before}` : `${before} → ${after}`;
}

/** Escapes text for Markdown, and breaks up `@name`, which would notify someone in a pull request. */
function plain(text: string): string {
  return escapeMarkdown(text).replace(/@(?=\w)/g, '@\u200b');
}

function code(text: string): string {
  const line = text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, 160);
  const fence = '`'.repeat(1 + Math.max(0, ...Array.from(line.matchAll(/`+/g), ([ticks]) => ticks.length)));
  return line && `${fence} ${line} ${fence}`;
}
