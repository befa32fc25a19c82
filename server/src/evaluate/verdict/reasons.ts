/** What decides a verdict whatever the score: regressions that are critical, and doubts that rule out Improved. */
import type { Changes } from '../judge/changes';
import { isTestFile } from '../judge/left-out';
import type { TestResult } from '../measure/snapshot';
import type { Comparison, MeasuredSignal } from './signals';

export function criticalRegressions({ judge }: Comparison, measured: MeasuredSignal[]): string[] {
  return measured.flatMap(({ id, spec, errors, tests, added, change }) => {
    if (errors.candidate && !errors.baseline) return `[${id}] broke on the candidate: ${errors.candidate}.`;
    if (tests && tests.newlyFailing.length > judge.manifest.thresholds.critical_test_failures)
      return `[${id}] newly fails: ${some(tests.newlyFailing.map(quotedName))}.`;
    const alerts = added.filter(({ security }) => security);
    if (alerts.length > 0)
      return `[${id}] has a new security alert: ${some(alerts.map(({ rule, path }) => (path ? `${rule} in ${path}` : rule)))}.`;
    if (change === null || change >= 0) return [];
    if (spec.format === 'exit-code') return `[${id}] newly fails.`;
    return spec.security ? `[${id}] is a security metric, and got worse.` : [];
  });
}

export function doubts({ judge, before, after }: Comparison, measured: MeasuredSignal[], changes: Changes): string[] {
  const found: string[] = [];
  if (judge.manifestName === undefined)
    found.push('There is no manifest, so no test or linter ran; “terraphim-agent evaluate init” writes one.');
  else if (measured.length === 0) found.push('The manifest has no metrics, so no test or linter ran.');
  if (changes.ofJudge.length > 0) found.push(`The change alters its own judge: ${some(changes.ofJudge)}.`);

  for (const { id, errors, tests } of measured) {
    if (errors.baseline)
      found.push(
        `[${id}] was not measured on ${errors.candidate ? 'either side' : 'the baseline'}: ${errors.baseline}.`,
      );
    if (tests?.lost.length) found.push(`[${id}] no longer runs ${some(tests.lost.map(quotedName))}.`);
    const edited = tests?.fixed.filter((test) => wasEdited(test, changes)) ?? [];
    if (edited.length > 0) found.push(`[${id}] passes ${some(edited.map(quotedName))} after an edit to the tests.`);
  }
  if (changes.silenced.length > 0 && measured.some(({ tests, change }) => !tests && (change ?? 0) > 0))
    found.push(`New comments switch checks off in ${some(changes.silenced)}.`);

  const [wasRead, isRead] = [new Set(before.words.read), new Set(after.words.read)];
  const hidden = changes.files.filter(({ from, path, deleted }) => !deleted && wasRead.has(from) && !isRead.has(path));
  if (hidden.length > 0)
    found.push(
      `Code is no longer counted, as it now looks generated, vendored or a test: ${some(hidden.map(({ path }) => path))}.`,
    );
  return found;
}

/** Adding tests beside a fix is fine. Where the runner names no file, any test file may hold the test. */
function wasEdited(test: TestResult, { files }: Changes): boolean {
  if (files.length > 0 && files.every(({ path }) => isTestFile(path))) return true;
  return files.some(({ from, linesRemoved }) => linesRemoved > 0 && isTestFile(from) && (test.path ?? from) === from);
}

function quotedName({ name }: TestResult): string {
  return `“${name}”`;
}

function some(names: string[]): string {
  const shown = names.slice(0, 3).join(', ');
  return names.length > 3 ? `${shown} and ${names.length - 3} more` : shown;
}
