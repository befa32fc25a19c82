import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openProject } from '../../server/src/project/open-project';
import { terminologyReport } from '../../server/src/services/report/report';

const PAGES = 40;

/** `onProgress` also gets the project's folder. */
async function reportWith(onProgress, signal = new AbortController().signal) {
  const root = mkdtempSync(path.join(os.tmpdir(), 'lens-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (let at = 0; at < PAGES; at++)
    writeFileSync(path.join(root, `${at}.md`), `The ledger has a ${at % 2 ? 'colour' : 'color'}.\n`);
  const view = await openProject({ from: root }).project.loadedView();
  return terminologyReport(view, { signal, onProgress: (percent) => onProgress(percent, root) });
}

test('progress goes on through every stage, with no jump and no step back', async () => {
  const told: number[] = [];
  await reportWith((percent) => told.push(percent));
  expect([told[0], told.at(-1)]).toEqual([0, 99]);
  expect(told.slice(1).filter((percent, at) => percent <= told[at] || percent > told[at] + 2)).toEqual([]);
});

test.each([
  ['the survey', 0],
  ['the sample', 12],
  ['the reading', 50],
  ['the last look at spellings', 95],
])('it can be cancelled during %s', async (_stage, at) => {
  const cancellation = new AbortController();
  const onProgress = (percent) => percent >= at && cancellation.abort();
  await expect(reportWith(onProgress, cancellation.signal)).rejects.toMatchObject({ name: 'AbortError' });
});

test('a page that changes after the sample is counted as it now is', async () => {
  const report = await reportWith((percent, root) => {
    if (percent === 5) writeFileSync(path.join(root, '1.md'), 'Pick one that is your own favourite colour.\n');
  });
  const places = report.variants.flatMap(({ forms }) => forms).flatMap(({ places }) => places);
  expect(places.find((place) => place.path === '1.md')?.range.start).toEqual({ line: 0, character: 36 });
});
