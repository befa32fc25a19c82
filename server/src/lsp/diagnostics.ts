import { DiagnosticSeverity, Range, type Diagnostic } from 'vscode-languageserver/node';
import { documentFormatOf } from '../core/documents/formats/index';
import type { FindingCode } from '../core/features/diagnostics/codes';
import type { Finding } from '../core/features/diagnostics/finding';
import { findingsIn } from '../core/features/diagnostics/findings';
import type { Severity } from '../core/match/context';
import type { LineIndex } from '../core/text/lines';
import { pathOfUri, uriOfPath } from '../host/uris';
import type { Problem } from '../host/user-error';
import type { View } from '../project/view';
import { againstBaseline, baselineOf, type Countable } from '../services/check/baseline';
import { findingsOfLoading, hintsOfLeftOut } from '../services/check/file-findings';
import type { LspSession } from './session';

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};
const FILE_START = Range.create(0, 0, 0, 0);
/** Editors show no more than this for one file. */
const MOST_DIAGNOSTICS = 1000;
/** Checking a longer document takes more than the time between two keystrokes, so it waits for a pause in typing. */
const LONG_DOCUMENT = 2_000_000;
const PAUSE_MS = 300;

export function registerDiagnostics(session: LspSession): void {
  const { connection, documents, workspace } = session;
  const timers = new Map<string, NodeJS.Timeout>();
  let filesWithProblems: string[] = [];

  const schedule = (uri: string): void => {
    clearTimeout(timers.get(uri));
    const delay = (documents.open.get(uri)?.getText().length ?? 0) > LONG_DOCUMENT ? PAUSE_MS : 0;
    const run = (): void => {
      timers.delete(uri);
      publish(session, uri).catch((error: Error) => connection.console.error(`Checking ${uri} failed: ${error.stack}`));
    };
    timers.set(uri, setTimeout(run, delay));
  };

  documents.open.onDidChangeContent(({ document }) => schedule(document.uri));
  documents.open.onDidClose(({ document }) => schedule(document.uri));
  workspace.events.on('change', () => {
    const before = filesWithProblems;
    filesWithProblems = workspace.projects.flatMap((project) =>
      problemsOf(project.view()).flatMap(({ path }) => (path ? [uriOfPath(path)] : [])),
    );
    const open = documents.open.keys();
    const openPaths = open.map(pathOfUri);
    const closed = [...before, ...filesWithProblems].filter((uri) => !openPaths.includes(pathOfUri(uri)));
    new Set([...open, ...closed]).forEach(schedule);
  });
}

export function diagnosticOf(finding: Finding, lines: LineIndex): Diagnostic {
  const shown = diagnostic(lines.rangeOf(finding), finding.code, finding.severity, finding.message);
  return finding.link ? { ...shown, codeDescription: { href: finding.link } } : shown;
}

async function publish({ connection, documents, workspace }: LspSession, uri: string): Promise<void> {
  await documents.prepareMatcher(uri);
  const analysis = await documents.analysisOf(uri);
  const document = documents.open.get(uri);
  const path = pathOfUri(uri);
  const withOldAsHints = <T extends Countable>(findings: T[], view?: View): T[] =>
    view && path ? againstBaseline(view, path, findings) : findings;
  const found = analysis ? findingsIn(analysis) : [];
  const diagnostics = withinLimit(withOldAsHints(found, documents.projectOf(uri)?.view())).map((finding) =>
    diagnosticOf(finding, analysis!.lines),
  );
  for (const project of workspace.projects) {
    const view = project.view();
    const problems = problemsOf(view).filter((problem) => path && problem.path === path);
    for (const { range, code, severity, message } of withOldAsHints(
      [
        ...findingsOfLoading(view, problems, [...found, ...diagnostics]),
        ...(document && path ? hintsOfLeftOut(view, path) : []),
      ],
      view,
    ))
      diagnostics.push(diagnostic(range, code, severity, message));
  }
  if (
    documents.isTooLarge(uri) &&
    documents.projectOf(uri)?.view().hasGlossary &&
    documentFormatOf(path, document?.languageId)
  ) {
    diagnostics.push(
      diagnostic(
        FILE_START,
        'kg-load',
        'information',
        'This file is larger than 10 MiB, so its terms are not checked.',
      ),
    );
  }
  await connection.sendDiagnostics({ uri, version: document?.version, diagnostics });
}

function problemsOf(view: View): Problem[] {
  const { problem } = baselineOf(view);
  return problem ? [...view.problems, problem] : view.problems;
}

/**
 * Cuts the findings to the limit, dropping hints first. `kg-load` findings are kept first, since nothing else shows
 * that a part of the file is unchecked.
 */
function withinLimit(findings: Finding[]): Finding[] {
  if (findings.length <= MOST_DIAGNOSTICS) return findings;
  const rank = ({ code, severity }: Finding): number => (code === 'kg-load' ? 0 : severity === 'hint' ? 2 : 1);
  return findings.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_DIAGNOSTICS);
}

function diagnostic(range: Range, code: FindingCode, severity: Severity, message: string): Diagnostic {
  return { range, code, message, severity: SEVERITIES[severity], source: 'terraphim' };
}
