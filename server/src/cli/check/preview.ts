/** What `check --diff` prints. */
import { counted } from '../../core/text/counted';
import { pathFrom } from '../../core/text/paths';
import { realPath } from '../../host/disk';
import { isInside, resolvePath } from '../../host/paths';
import type { Check } from '../../services/check/check';
import type { Draft } from '../../services/check/draft';
import { isJson, note, paint, printJson, printLines } from '../support/output';
import { jsonOf, noteWarnings, outcomeOf, placeOf } from './report';
import { unifiedDiff } from './unified-diff';

const COLOURS = { '-': 'red', '+': 'green', '@': 'cyan' } as const;

export function printPreview(report: Check, { revisions }: Draft): void {
  const here = realPath(resolvePath('.'));
  const paths = [...revisions.keys()].sort();
  const base = folderHolding(paths, here);
  const diffs = paths.map((path) => unifiedDiff(pathFrom(base, path), revisions.get(path)!));
  noteWarnings(report);
  if (isJson())
    printJson({ ...jsonOf(report), diff: diffs.flatMap((diff) => diff.map((line) => `${line}\n`)).join('') });
  else {
    // Only a terminal gets colours and escaping. A file or a pipe needs the exact text, or the diff would not apply.
    printLines(diffs.flatMap((diff) => (process.stdout.isTTY ? diff.map(painted) : diff)));
    for (const finding of report.findings)
      if (finding.code === 'kg-load') note(`Warning: ${placeOf(finding)}: ${finding.message}`);
    note(summaryOf(report, paths.length));
  }
  if (base !== here) note(`Apply the diff in ${base}, because it changes files outside this folder.`);
}

/** The nearest folder, from `from` upwards, that holds all the paths. Neither git nor patch accepts `..` in a name. */
function folderHolding(paths: string[], from: string): string {
  const parent = resolvePath(from, '..');
  return parent === from || paths.every((path) => isInside(from, path)) ? from : folderHolding(paths, parent);
}

function painted(line: string, index: number): string {
  const isHeader = index < 2;
  const colour = isHeader ? 'bold' : COLOURS[line[0] as keyof typeof COLOURS];
  return paint(colour ?? 'reset', line.replace(/\r$/, ''));
}

function summaryOf(report: Check, changed: number): string {
  const { files, fixed, linked } = report;
  const work = [fixed > 0 && `fix ${fixed}`, linked > 0 && `add ${counted(linked, 'link')}`].filter(Boolean);
  const plan = work.length > 0 ? `would ${work.join(' and ')} in ${counted(changed, 'file')}` : 'nothing to change';
  return `Checked ${counted(files, 'file')}: ${plan}. Remaining: ${outcomeOf(report)}. Nothing was written.`;
}
