/** What `check` would report, and `check --fix` would write, for a text that is not saved yet. */
import { findingsIn } from '../../core/features/diagnostics/findings';
import type { Analysis } from '../../core/match/analysis';
import { isFailure } from '../../core/match/context';
import type { LineRange } from '../../core/text/lines';
import type { View } from '../../project/view';
import { analyseFile } from '../documents';
import { unreadIn, type Omission } from '../omissions';
import { againstBaseline } from './baseline';
import { lacksGlossary } from './check';
import { findingsOf, type FileFinding } from './file-findings';
import { fixText } from './fix-file';

export interface FindingWithFixes extends FileFinding {
  /** The words that it is about. */
  text: string;
  fixes: { title: string; edits: { range: LineRange; text: string }[] }[];
}

export interface CheckedText {
  passed: boolean;
  /** Their ranges refer to the text as it was given. */
  findings: FindingWithFixes[];
  corrected: string;
  fixed: number;
  /** How many findings would still fail a check of the corrected text. */
  remaining: number;
  unread: Omission[];
}

/** Checks a text that is meant for the file at `path`. Undefined if `check` would skip that file. */
export function checkText(view: View, text: string, path: string | undefined, hints: boolean): CheckedText | undefined {
  const analyse = (version: string): Analysis | undefined =>
    path === undefined ? view.analyse({ text: version }) : analyseFile(view, path, version);
  const withBaseline = <T extends FileFinding>(all: T[]): T[] =>
    path === undefined ? all : againstBaseline(view, path, all);

  const bom = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const analysis = analyse(text.slice(bom.length));
  if (!analysis) return undefined;
  const all = withBaseline(findingsWithFixes(analysis));
  const { text: corrected, count } = fixText(view, path, analysis.text, analyse);
  const left = count === 0 ? all : withBaseline(findingsOf(analyse(corrected)!));
  return {
    passed: !lacksGlossary(view) && !all.some(isFailure),
    // A hint that was fixed is listed too, so that every correction has its reason.
    findings: all.filter((finding) => hints || isFailure(finding) || finding.fixable),
    corrected: bom + corrected,
    fixed: count,
    remaining: left.filter(isFailure).length,
    unread: unreadIn(view, analysis),
  };
}

function findingsWithFixes(analysis: Analysis): FindingWithFixes[] {
  const plain = findingsOf(analysis);
  return findingsIn(analysis).map(({ start, end, fixes }, index) => ({
    ...plain[index]!,
    text: analysis.text.slice(start, end),
    fixes: fixes().map(({ title, edits }) => ({
      title,
      edits: edits.map((edit) => ({ range: analysis.lines.rangeOf(edit), text: edit.text })),
    })),
  }));
}
