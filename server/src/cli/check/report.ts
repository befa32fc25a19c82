import type { Severity } from '../../core/findings/finding';
import { findingRow, type FileFinding } from '../../workspace/file-findings';
import { counted, isJson, note, oneLine, paint, printJson, printLines } from '../support/output';
import { shownPath } from '../support/paths';
import { annotationOf, sarifOf } from './github';

export const REPORT_FORMATS = ['human', 'json', 'json-compact', 'sarif', 'github'] as const;

export type ReportFormat = (typeof REPORT_FORMATS)[number];

export type Located = FileFinding & { path: string };

export interface Report {
  files: number;
  findings: Located[];
  fixed: number;
  linked: number;
  /** Files that could not be read or written. */
  skipped: { path: string; message: string; fails: boolean }[];
}

const COLOURS = { error: 'red', warning: 'yellow', information: 'blue', hint: 'dim' } as const;

export function isFailure({ severity }: { severity: Severity }): boolean {
  return severity === 'error' || severity === 'warning';
}

export function printReport(report: Report, format: ReportFormat): void {
  for (const message of new Set(report.skipped.map(({ message }) => message))) note(`Warning: ${message}`);
  if (format === 'sarif') printJson(sarifOf(report.findings));
  else if (isJson()) return printJson(jsonOf(report));
  else printLines(report.findings.map(format === 'github' ? annotationOf : lineOf));
  note(summaryOf(report));
}

function lineOf({ path, range: { start }, severity, message, code }: Located): string {
  const place = `${oneLine(shownPath(path))}:${start.line + 1}:${start.character + 1}`;
  return `${place}: ${paint(COLOURS[severity], severity)}: ${oneLine(message)} ${paint('dim', `[${code}]`)}`;
}

function jsonOf({ findings, skipped, ...counts }: Report): unknown {
  return {
    passed: !findings.some(isFailure) && !skipped.some(({ fails }) => fails),
    ...counts,
    findings: findings.map((finding) => findingRow(shownPath(finding.path), finding)),
    skipped: skipped.map(({ path, message }) => ({ path: shownPath(path), message })),
  };
}

function summaryOf({ files, findings, fixed, linked }: Report): string {
  const problems = findings.filter(isFailure);
  const fixable = problems.filter((finding) => finding.fixable).length;
  return [
    `Checked ${counted(files, 'file')}: ${problems.length > 0 ? counted(problems.length, 'problem') : 'no problems'}.`,
    fixed > 0 && `Fixed ${fixed}.`,
    linked > 0 && `Added ${counted(linked, 'link')}.`,
    fixable > 0 && `--fix mends ${fixable}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
