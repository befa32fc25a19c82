import { severityOf } from '../../core/features/diagnostics/codes';
import { findingsIn, sureFixOf } from '../../core/features/diagnostics/findings';
import type { Analysis } from '../../core/match/analysis';
import type { LineRange } from '../../core/text/lines';
import type { Problem } from '../../host/user-error';
import type { View } from '../../project/view';
import { analyseFile } from '../documents';
import { leftOutAt } from '../left-out';
import { againstBaseline, type Countable } from './baseline';

/** One of the editor's diagnostics, as plain data. The range counts from 0. */
export interface FileFinding extends Countable {
  range: LineRange;
  /** Whether `check --fix` would fix it. */
  fixable: boolean;
  inIdentifier?: boolean;
  /** The name of a word list's rule. `link` is the page that explains it. */
  rule?: string;
  link?: string;
}

/**
 * The findings that the editor shows for a file, including hints. Undefined if the file is not a document and has no
 * loading problem. `text` replaces the file's own. Throws if the file cannot be read.
 */
export function findingsOfFile(view: View, path: string, text?: string): FileFinding[] | undefined {
  const faults = view.problems.filter((problem) => problem.path === path && isFaultOfFile(problem));
  let analysis: Analysis | undefined;
  try {
    analysis = analyseFile(view, path, text);
  } catch (error) {
    if (faults.length === 0) throw error;
  }
  const findings = analysis ? findingsOf(analysis) : [];
  const all = [...findings, ...findingsOfLoading(view, faults, findings), ...hintsOfLeftOut(view, path)];
  return analysis || faults.length + all.length > 0 ? againstBaseline(view, path, all) : undefined;
}

export function findingsOf(analysis: Analysis): FileFinding[] {
  const { lines } = analysis;
  return findingsIn(analysis).map((finding) => ({
    code: finding.code,
    severity: finding.severity,
    message: finding.message,
    subject: finding.subject,
    range: lines.rangeOf(finding),
    fixable: sureFixOf(finding) !== undefined,
    inIdentifier: finding.inIdentifier,
    rule: finding.rule,
    link: finding.link,
  }));
}

/** Problems as findings, each over its whole line. Those that are already in `shown` are left out. */
export function findingsOfLoading(view: View, problems: Problem[], shown: { message: unknown }[] = []): FileFinding[] {
  const severity = severityOf('kg-load', view.context.severities);
  return problems.flatMap(({ message, line = 0 }): FileFinding[] => {
    if (severity === 'off' || shown.some((other) => other.message === message)) return [];
    return [{ code: 'kg-load', severity, message, subject: 'load', range: wholeLine(line), fixable: false }];
  });
}

/** A hint for each entry in this file that Lens leaves out, which says why. */
export function hintsOfLeftOut(view: View, path: string): FileFinding[] {
  const code = 'kg-unused-rule';
  const severity = severityOf(code, view.context.severities);
  if (severity === 'off') return [];
  return leftOutAt(view.loaded.files, path).map(({ message, line = 0 }) => {
    return { code, severity, message, subject: 'left out', range: wholeLine(line), fixable: false };
  });
}

function wholeLine(line: number): LineRange {
  return { start: { line, character: 0 }, end: { line: line + 1, character: 0 } };
}

/**
 * A range as `check --json` and the MCP server report it: lines and columns count from 1, and the end is one past the
 * last.
 */
type RangeRow = Record<'line' | 'column' | 'end_line' | 'end_column', number>;

type FindingRow = Omit<FileFinding, 'range' | 'inIdentifier' | 'subject'> & { path: string } & RangeRow;

export function findingRow(path: string, finding: FileFinding): FindingRow {
  const { range, severity, code, message, fixable, baselined, rule, link } = finding;
  return { path, ...rangeRow(range), severity, code, message, fixable, baselined, ...(rule && { rule, link }) };
}

export function rangeRow({ start, end }: LineRange): RangeRow {
  return { line: start.line + 1, column: start.character + 1, end_line: end.line + 1, end_column: end.character + 1 };
}

export function isFaultOfFile({ path, needsTrust }: Problem): boolean {
  return path !== undefined && !needsTrust;
}
