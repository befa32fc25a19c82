import { isFailure } from '../../core/match/context';
import { byWord } from '../../core/text/by-word';
import { counted } from '../../core/text/counted';
import type { Check, Located } from '../../services/check/check';
import { findingRow } from '../../services/check/file-findings';
import { isJson, note, oneLine, paint, printJson, printLines } from '../support/output';
import { shownPath } from '../support/paths';
import { annotationOf, noticeOf, sarifOf } from './github';

export const REPORT_FORMATS = ['human', 'json', 'json-compact', 'sarif', 'github'] as const;

export type ReportFormat = (typeof REPORT_FORMATS)[number];

/** With this many problems in identifiers, the summary says how to turn that check off. */
const MANY = 10;

const COLOURS = { error: 'red', warning: 'yellow', information: 'blue', hint: 'dim' } as const;

export function printReport(report: Check, format: ReportFormat): void {
  noteWarnings(report);
  if (format === 'sarif') printJson(sarifOf(report));
  else if (isJson()) return printJson(jsonOf(report));
  else printLines(report.findings.map(format === 'github' ? annotationOf : lineWriter()));
  if (format === 'github' && report.old?.length) printLines([noticeOf('baseline', ignoredNote(report.old))]);
  noteChanged(report);
  note(summaryOf(report));
}

export function noteWarnings({ elsewhere, skipped }: Check): void {
  for (const message of new Set([...elsewhere, ...skipped].map((one) => one.message))) note(`Warning: ${message}`);
}

export function noteChanged({ changed }: Check): void {
  for (const path of changed) note(`Changed ${oneLine(shownPath(path))}`);
}

export function placeOf({ path, range: { start } }: Located, name = nameOf(path)): string {
  return `${name}:${start.line + 1}:${start.character + 1}`;
}

function nameOf(path: string): string {
  return oneLine(shownPath(path));
}

/** A file may have thousands of findings, so its name is worked out once. */
function lineWriter(): (finding: Located) => string {
  const knownNameOf = byWord(nameOf);
  return (finding) => lineOf(finding, knownNameOf(finding.path));
}

function lineOf(finding: Located, name: string): string {
  const { severity, message, code, rule } = finding;
  return `${placeOf(finding, name)}: ${paint(COLOURS[severity], severity)}: ${oneLine(rule ? `${message} (${rule})` : message)} ${paint('dim', `[${code}]`)}`;
}

export function jsonOf({ passed, files, fixed, linked, changed, findings, skipped, old, mended }: Check): object {
  return {
    passed,
    files,
    fixed,
    linked,
    changed: [...changed].map((path) => shownPath(path)),
    findings: findings.map((finding) => findingRow(shownPath(finding.path), finding)),
    baseline: old && { old: old.length, mended },
    skipped: skipped.map(({ path, message }) => ({ path: shownPath(path), message })),
  };
}

export function outcomeOf(report: Check): string {
  const [problems, failed] = [report.findings.filter(isFailure), failedFilesOf(report)];
  const outcomes = [
    problems.length > 0 && counted(problems.length, 'problem'),
    report.lacksGlossary && 'not all of the glossary loaded',
    failed.size > 0 && `${counted(failed.size, 'file')} could not be read or written`,
  ];
  return outcomes.filter(Boolean).join('; ') || 'no problems';
}

function failedFilesOf({ skipped }: Check): Set<string> {
  return new Set(skipped.flatMap(({ path, fails }) => (fails ? path : [])));
}

function ignoredNote(old: Located[]): string {
  return `Ignored ${counted(old.length, 'old finding')} in the baseline.`;
}

function summaryOf(report: Check): string {
  const { files, findings, fixed, linked, old = [], mended, baselines } = report;
  const problems = findings.filter(isFailure);
  const failed = failedFilesOf(report);
  const fixable = problems.filter((finding) => finding.fixable && !failed.has(finding.path)).length;
  const inNames = problems.filter((finding) => finding.inIdentifier).length;
  return [
    `Checked ${counted(files, 'file')}: ${outcomeOf(report)}.`,
    fixed > 0 && `Fixed ${fixed}.`,
    linked > 0 && `Added ${counted(linked, 'link')}.`,
    fixable > 0 && `--fix can fix ${fixable}.`,
    baselines.length > 0
      ? `Recorded ${counted(old.length, 'finding')} in ${baselines.map((path) => oneLine(shownPath(path))).join(' and ')}.`
      : old.length > 0 && ignoredNote(old),
    mended > 0 && `--update-baseline would remove ${counted(mended, 'resolved finding')}.`,
    inNames >= MANY &&
      `${inNames} are in identifiers; "lens": { "checkIdentifiers": false } in the config turns those off.`,
  ]
    .filter(Boolean)
    .join(' ');
}
