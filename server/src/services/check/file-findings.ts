import { severityOf, type FindingCode } from '../../core/features/diagnostics/codes';
import { findingsIn, sureFixOf } from '../../core/features/diagnostics/findings';
import type { Severity } from '../../core/match/context';
import type { LineRange } from '../../core/text/lines';
import type { Problem } from '../../host/user-error';
import { analyseFile, underRole } from '../../project/analyse';
import { TRUST_ADVICE } from '../../project/config/roles';
import type { Project } from '../../project/project';
import type { Role } from '../../project/role';

/** One of the editor's diagnostics, as plain data. The range counts from 0. */
export interface FileFinding {
  code: FindingCode;
  severity: Severity;
  message: string;
  range: LineRange;
  /** Whether `check --fix` would mend it. */
  fixable: boolean;
  inIdentifier?: boolean;
}

/** What the editor shows for a file, hints too. `text` stands in for the file's. Throws if it cannot be read. */
export function findingsOfFile(
  project: Project,
  path: string,
  options: { text?: string; role?: Role } = {},
): FileFinding[] {
  const all = underRole(project, options.role ?? project.selectedRole, () => project.problems);
  const problems = all.filter((problem) => problem.path === path && isFaultOfFile(problem));
  const severity = severityOf('kg-load', project.context.severities);
  const ofLoading = problems.flatMap((problem): FileFinding[] =>
    severity === 'off'
      ? []
      : [{ code: 'kg-load', severity, message: problem.message, range: rangeOfProblem(problem), fixable: false }],
  );
  let analysis;
  try {
    analysis = analyseFile(project, path, options);
  } catch (error) {
    if (problems.length === 0) throw error;
  }
  if (!analysis) return ofLoading;
  const { lines } = analysis;
  const findings = findingsIn(analysis).map((finding) => ({
    code: finding.code,
    severity: finding.severity,
    message: finding.message,
    range: lines.rangeOf(finding),
    fixable: sureFixOf(finding) !== undefined,
    inIdentifier: finding.inIdentifier,
  }));
  return [...findings, ...ofLoading.filter(({ message }) => !findings.some((other) => other.message === message))];
}

/** The whole of its line, or of the first. */
export function rangeOfProblem({ line = 0 }: Problem): LineRange {
  return { start: { line, character: 0 }, end: { line: line + 1, character: 0 } };
}

/** As `check --json` and the MCP server report it: lines and columns count from 1, and the end is one past the last. */
type FindingRow = Omit<FileFinding, 'range' | 'inIdentifier'> & { path: string } & Record<
    'line' | 'column' | 'end_line' | 'end_column',
    number
  >;

export function findingRow(path: string, finding: FileFinding): FindingRow {
  const { range, severity, code, message, fixable } = finding;
  const [line, column] = [range.start.line + 1, range.start.character + 1];
  const end = { end_line: range.end.line + 1, end_column: range.end.character + 1 };
  return { path, line, column, ...end, severity, code, message, fixable };
}

/** That a project is not trusted is a fact about this machine, and no edit of a file would mend it. */
export function isFaultOfFile(problem: Problem): boolean {
  return problem.path !== undefined && !isAboutTrust(problem);
}

export function isAboutTrust({ message }: Problem): boolean {
  return message.endsWith(TRUST_ADVICE);
}
