/** Separates old findings from new ones, for the editor, `check` and the MCP server alike. */
import type { FindingCode } from '../../core/features/diagnostics/codes';
import { isFailure, type Severity } from '../../core/match/context';
import { termKey } from '../../core/text/fold';
import { pathFrom } from '../../core/text/paths';
import { whyUnreadable, type Files } from '../../host/files';
import { InvalidJson } from '../../host/json-file';
import type { Problem } from '../../host/user-error';
import { baselinePath } from '../../project/locations';
import type { View } from '../../project/view';
import { NewerBaseline, parseBaseline, type Baseline, type Counts } from './baseline-file';

export interface Countable {
  code: FindingCode;
  severity: Severity;
  subject: string;
  message: string;
  /** Whether the baseline covers it. It is then a hint. */
  baselined?: boolean;
}

/** A baseline or the problem with it. A project with no baseline has neither. */
interface LoadedBaseline {
  baseline?: Baseline;
  problem?: Problem;
}

const lastRead = new WeakMap<Files, LoadedBaseline & { path: string; stamp: string }>();

export function baselineOf(view: View): LoadedBaseline {
  const path = baselinePath(view.root);
  const stamp = view.files.info(path)?.stamp;
  if (stamp === undefined) return {};
  const known = lastRead.get(view.files);
  if (known?.path === path && known.stamp === stamp) return known;
  const refusal = view.confinement.problemWith(path);
  if (refusal) return { problem: refusal };
  const loaded = { ...readBaseline(view, path), path, stamp };
  lastRead.set(view.files, loaded);
  return loaded;
}

/**
 * All of one file's findings, with the old ones turned into hints. If a term has more than were recorded, we cannot
 * tell which is new, so all of them keep their severity and say why.
 */
export function againstBaseline<T extends Countable>(view: View, path: string, findings: T[]): (T & Countable)[] {
  const recorded = findings.length > 0 && baselineOf(view).baseline?.get(entryName(view, path));
  if (!recorded) return findings;
  const found = countsOf(findings);
  return findings.map((finding) => {
    const [allowed, count] = [countOf(recorded, finding), countOf(found, finding)];
    if (!isFailure(finding) || allowed === 0) return finding;
    if (count <= allowed) return { ...finding, severity: 'hint', baselined: true };
    return { ...finding, message: `${finding.message} (${count} in this file, and the baseline allows ${allowed}.)` };
  });
}

/** Counts the findings that fail a check, or that would without a baseline. */
export function countsOf(findings: Countable[]): Counts {
  const counts: Counts = new Map();
  for (const finding of findings) {
    if (!isFailure(finding) && !finding.baselined) continue;
    const terms = counts.get(finding.code) ?? new Map<string, number>();
    counts.set(finding.code, terms.set(termKey(finding.subject), countOf(counts, finding) + 1));
  }
  return counts;
}

/** How many of the findings that were recorded for these files are gone. */
export function countMended(view: View, found: Map<string, Countable[]>): number {
  const { baseline } = baselineOf(view);
  let mended = 0;
  for (const [path, findings] of baseline ? found : []) {
    const counts = countsOf(findings);
    for (const [code, terms] of baseline!.get(entryName(view, path)) ?? [])
      for (const [term, recorded] of terms) mended += Math.max(0, recorded - (counts.get(code)?.get(term) ?? 0));
  }
  return mended;
}

/** A file's name in the baseline. It is normalised, since macOS may store accents as separate characters. */
export function entryName({ root }: View, path: string): string {
  return pathFrom(root, path).normalize();
}

function countOf(counts: Counts, { code, subject }: Countable): number {
  return counts.get(code)?.get(termKey(subject)) ?? 0;
}

function readBaseline(view: View, path: string): LoadedBaseline {
  try {
    return { baseline: parseBaseline(view.files.read(path)) };
  } catch (error) {
    const advice =
      error instanceof NewerBaseline
        ? 'Upgrade Terraphim Lens.'
        : 'Fix it, or delete it and run `terraphim-agent check --update-baseline`.';
    const line = error instanceof InvalidJson ? error.line : undefined;
    return { problem: { path, line, message: `${view.nameOf(path)} ${whyUnreadable(error)}. ${advice}` } };
  }
}
