import { severityOf, type FindingCode } from '../../core/features/diagnostics/codes';
import { findingsIn, sureFixOf } from '../../core/features/diagnostics/findings';
import type { Analysis } from '../../core/match/analysis';
import type { Severity } from '../../core/match/context';
import type { LineRange } from '../../core/text/lines';
import type { Problem } from '../../host/user-error';
import type { View } from '../../project/view';
import { analyseFile } from '../documents';

/** One of the editor's diagnostics, as plain data. The range counts from 0. */
export interface FileFinding {
  code: FindingCode;
  severity: Severity;
  message: string;
  range: LineRange;
  /** Whether `check --fix` would mend it. */
  fixable: boolean;
  inIdentifier?: boolean;
  /** Of a word list's finding. */
  rule?: string;
  link?: string;
}

/**
 * What the editor shows for a file, hints too; undefined if it is neither a document nor failed to load.
 * `text` stands in for the file's own. Throws if it cannot be read.
 */
export function findingsOfFile(view: View, path: string, text?: string): FileFinding[] | undefined {
  const faults = view.problems.filter((problem) => problem.path === path && isFaultOfFile(problem));
  let analysis: Analysis | undefined;
  try {
    analysis = analyseFile(view, path, text);
  } catch (error) {
    if (faults.length === 0) throw error;
  }
  if (!analysis) return faults.length > 0 ? findingsOfLoading(view, faults) : undefined;
  const findings = findingsOf(analysis);
  return [...findings, ...findingsOfLoading(view, faults, findings)];
}

export function findingsOf(analysis: Analysis): FileFinding[] {
  const { lines } = analysis;
  return findingsIn(analysis).map((finding) => ({
    code: finding.code,
    severity: finding.severity,
    message: finding.message,
    range: lines.rangeOf(finding),
    fixable: sureFixOf(finding) !== undefined,
    inIdentifier: finding.inIdentifier,
    rule: finding.rule,
    link: finding.link,
  }));
}

/** Problems as findings, each over its whole line. One that is `shown` already is not given twice. */
export function findingsOfLoading(view: View, problems: Problem[], shown: { message: unknown }[] = []): FileFinding[] {
  const severity = severityOf('kg-load', view.context.severities);
  return problems.flatMap(({ message, line = 0 }): FileFinding[] => {
    if (severity === 'off' || shown.some((other) => other.message === message)) return [];
    const range = { start: { line, character: 0 }, end: { line: line + 1, character: 0 } };
    return [{ code: 'kg-load', severity, message, range, fixable: false }];
  });
}

/** As `check --json` and the MCP server report it: lines and columns count from 1, and the end is one past the last. */
type FindingRow = Omit<FileFinding, 'range' | 'inIdentifier'> & { path: string } & Record<
    'line' | 'column' | 'end_line' | 'end_column',
    number
  >;

export function findingRow(path: string, finding: FileFinding): FindingRow {
  const { range, severity, code, message, fixable, rule, link } = finding;
  const [line, column] = [range.start.line + 1, range.start.character + 1];
  const end = { end_line: range.end.line + 1, end_column: range.end.character + 1 };
  return { path, line, column, ...end, severity, code, message, fixable, ...(rule && { rule, link }) };
}

export function isFaultOfFile({ path, needsTrust }: Problem): boolean {
  return path !== undefined && !needsTrust;
}
