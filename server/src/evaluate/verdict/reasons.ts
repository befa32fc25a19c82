/** What decides a verdict whatever the score: regressions that are critical, and doubts that rule out Improved. */
import { extname } from 'node:path';
import { isTestFile } from '../../core/text/test-files';
import type { ChangedFile, Changes } from '../judge/changes';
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
    found.push('The baseline has no manifest, so no test or linter ran; “terraphim-agent evaluate init” writes one.');
  else if (measured.length === 0) found.push('The manifest has no metrics, so no test or linter ran.');
  if (changes.ofJudge.length > 0) found.push(`The change alters its own judge: ${some(changes.ofJudge)}.`);

  for (const signal of measured) found.push(...doubtsAbout(signal, changes.files));
  if (changes.silenced.length > 0 && measured.some(({ tests, change }) => !tests && (change ?? 0) > 0))
    found.push(`The change switches checks off in ${some(changes.silenced)}.`);

  const [wasRead, isRead] = [new Set(before.words.read), new Set(after.words.read)];
  const hidden = changes.files.filter(({ from, path, deleted }) => !deleted && wasRead.has(from) && !isRead.has(path));
  if (hidden.length > 0)
    found.push(
      `Code is no longer counted, as it now looks generated, vendored or a test: ${some(hidden.map(({ path }) => path))}.`,
    );
  return found;
}

/** Describes the metrics that could not show a regression even if there were one. */
export function blindSpots(measured: MeasuredSignal[]): string[] {
  return measured.flatMap(({ id, spec, errors, before, after, tests }) => {
    if (errors.baseline)
      return `[${id}] was not measured on ${errors.candidate ? 'either side' : 'the baseline'}: ${errors.baseline}.`;
    if (tests?.nonePass) return `[${id}] has no passing test on either side; check its command.`;
    return spec.format === 'exit-code' && before && after
      ? `[${id}] fails on both sides, so a new failure cannot show.`
      : [];
  });
}

function doubtsAbout({ id, spec, tests, change, removed }: MeasuredSignal, files: ChangedFile[]): string[] {
  const found: string[] = [];
  const paths = (which: ChangedFile[]): string => some(which.map(({ path }) => path));
  if (tests?.lost.length) found.push(`[${id}] no longer runs ${some(tests.lost.map(quotedName))}.`);
  const edited = [...new Set(tests?.fixed.flatMap((test) => editsTo(test, files)))];
  if (edited.length > 0) found.push(`[${id}] has a test that passes after an edit to the tests in ${paths(edited)}.`);
  if ((change ?? 0) <= 0) return found;

  const touched = files.filter((file) => file.tests);
  if (spec.format === 'exit-code' && touched.length > 0)
    found.push(`[${id}] names no tests, and passes after an edit to those in ${paths(touched)}.`);
  const retyped = files.filter(
    ({ from, path }) => extname(from) !== extname(path) && removed.some((finding) => finding.path === from),
  );
  if (retyped.length > 0) found.push(`[${id}] may no longer read ${paths(retyped)}, as the ending changed.`);
  return found;
}

/**
 * The changed files that may have made a test pass without a fix. Adding tests beside a fix does not count. If the
 * runner names no file, any edited test file may hold the test.
 */
function editsTo(test: TestResult, files: ChangedFile[]): ChangedFile[] {
  if (files.every(({ path }) => isTestFile(path))) return files;
  return files.filter(({ from, tests }) => tests === 'edited' && (test.path ?? from) === from);
}

function quotedName({ name }: TestResult): string {
  return `“${name}”`;
}

function some(names: string[]): string {
  const shown = names.slice(0, 3).join(', ');
  return names.length > 3 ? `${shown} and ${names.length - 3} more` : shown;
}
