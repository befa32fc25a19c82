import path from 'node:path';
import axe from 'axe-core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as actions from '../../../client/src/report/actions';
import { terminal } from '../../support/cli';
import { expectAccessible } from '../support/accessibility';
import { eventually } from '../support/browser';
import { openFile, openReportTab } from '../support/pages';
import { useProject } from '../support/project';
import { Uri, window as editorWindow, workbench } from '../support/vscode';

const BIRDS = ['heron', 'egret', 'stork', 'crane', 'ibis', 'plover', 'curlew', 'dunlin', 'avocet', 'godwit', 'petrel'];
const oldName = (bird) => `${bird}bird`;

/** Rows of every kind, and more avoided terms than are shown at first. */
const FILES = {
  ...Object.fromEntries(BIRDS.map((bird) => [`kg/${bird}.md`, `# ${bird}\n\navoid:: ${oldName(bird)}\n`])),
  ...Object.fromEntries(BIRDS.map((bird) => [`birds/${bird}.md`, `We saw the ${oldName(bird)} today.\n`])),
  'kg/puffin.md': '# puffin\n',
  'src/count.ts': 'export const avocetbirdCount = 1;\n',
  ...Object.fromEntries(
    ['frontend', 'frontend', 'frontend', 'front-end', 'front-end'].map((form, at) => [
      `docs/${at}.md`,
      `We ship the ${form} today.\n\nA ringing permit is a licence to mark birds. Renew the ringing permit.\n`,
    ]),
  ),
};

const lineOf = (page, word) =>
  page.locator('.line', { has: page.locator('.name > bdi').getByText(word, { exact: true }) });
const isWiderThanItsWindow = (page) => page.evaluate(() => document.documentElement.scrollWidth > window.innerWidth);

test('the HTML file is styled under its own policy, and is accessible in light and dark, and when narrow', async () => {
  const shell = terminal(FILES);
  shell.write({ 'report.html': (await shell.run(['report', '--format', 'html'])).stdout });
  const page = await openFile(path.join(shell.root, 'report.html'));
  await page.setViewportSize({ width: 340, height: 600 });
  await lineOf(page, 'avocetbird').locator('summary').click();
  expect(await isWiderThanItsWindow(page)).toBe(false);

  await page.evaluate(axe.source);
  const backgrounds = new Set();
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }
  expect(backgrounds.size).toBe(2);
});

describe('the tab', () => {
  const project = useProject({ files: FILES, tellsOfChanges: true });

  async function shownTab() {
    const page = await openReportTab();
    await page.getByText('Up to date').waitFor();
    return page;
  }

  /** Unsaved, and until the test ends. */
  function edit(name, text) {
    const file = Uri.file(path.join(project.root, name));
    const tell = (event, more) =>
      project.server.notify({ method: `textDocument/${event}` }, { textDocument: { uri: file.toString(), ...more } });
    tell('didOpen', { languageId: 'markdown', version: 1, text });
    workbench.fileEvents.fire(file);
    onTestFinished(() => tell('didClose', {}));
  }

  test('is accessible in each theme, and fits a narrow editor', async () => {
    const page = await shownTab();
    await lineOf(page, 'avocetbird').locator('summary').click();
    await expectAccessible(page, 'report');
    await page.setViewportSize({ width: 340, height: 600 });
    expect(await isWiderThanItsWindow(page)).toBe(false);
  });

  test('leads by keyboard from a first step to a file, and sends only a number for it', async () => {
    const page = await shownTab();
    await page.locator('.steps li', { hasText: 'front-end' }).getByRole('link', { name: 'See where' }).press('Enter');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await eventually(() => workbench.opened.at(-1)).toMatch(/docs\/0\.md$/);
    expect(await page.evaluate(() => window.posted.at(-1))).toEqual({
      type: 'act',
      edition: 1,
      action: expect.any(Number),
    });
  });

  test('is not drawn again if it says the same, so that no click is lost', async () => {
    const page = await shownTab();
    const row = await lineOf(page, 'avocetbird').elementHandle();
    const request = vi.spyOn(project.server, 'request');
    onTestFinished(() => request.mockRestore());
    await page.getByRole('button', { name: 'Refresh' }).click();
    await eventually(() => request.mock.settledResults.at(-1)?.type).toBe('fulfilled');
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
    await page.getByText('Up to date').waitFor();
    expect(await row.evaluate((one) => one.isConnected)).toBe(true);
  });

  test('keeps its open rows, its focus and its place when a row above goes', async () => {
    const page = await shownTab();
    await page.locator('#avoided-more > summary').click();
    const stork = lineOf(page, 'storkbird');
    await stork.locator('summary').click();
    await stork.locator('.place').focus();
    await stork.evaluate((line) => line.scrollIntoView({ block: 'center' }));
    const before = await stork.boundingBox();

    edit('docs/3.md', FILES['docs/0.md']);
    edit('docs/4.md', FILES['docs/0.md']);
    await page.getByText('No word was found in several spellings.').waitFor();
    expect((await stork.boundingBox()).y).toBeCloseTo(before.y, -0.5);
    expect(await page.locator(':focus').innerText()).toContain('stork.md:1');
  });

  test('keeps the reader’s place when a file opens beside it', async () => {
    const page = await shownTab();
    const button = lineOf(page, 'heronbird').getByRole('button', { name: 'Replace Everywhere' });
    await button.evaluate((one) => one.scrollIntoView({ block: 'center' }));
    await button.focus();
    const { y } = await button.boundingBox();
    await page.setViewportSize({ ...page.viewportSize(), width: 400 });
    await eventually(async () => Math.abs((await button.boundingBox()).y - y)).toBeLessThan(2);
  });

  test('moves the focus to the next row when its own goes', async () => {
    const page = await shownTab();
    await lineOf(page, 'cranebird').getByRole('button', { name: 'Replace Everywhere' }).focus();
    edit('birds/crane.md', 'We saw the crane today.\n');
    await lineOf(page, 'cranebird').waitFor({ state: 'detached' });
    expect(await page.locator('summary:focus').innerText()).toContain('curlewbird');
  });

  test('lets go of a settled row at once, and gives a change the server to itself', async () => {
    const page = await shownTab();
    const request = vi.spyOn(project.server, 'request').mockReturnValue(new Promise(() => {}));
    const change = vi.spyOn(actions, 'change').mockResolvedValue(true);
    onTestFinished(() => [request, change].forEach((spy) => spy.mockRestore()));
    await page.getByRole('button', { name: 'Refresh' }).click();
    await page.getByText('Updating…').waitFor();

    await lineOf(page, 'front-end').getByRole('button', { name: 'Keep' }).press('Enter');
    await eventually(() => page.getByRole('button', { name: 'Keep “frontend”' }).count()).toBe(0);
    expect(request.mock.calls.map(([, , token]) => token.isCancellationRequested)).toEqual([true, false]);
    expect(await page.locator('summary:focus').innerText()).toContain('avocetbird');
  });

  test('says that it is out of date while the user types, and that a changed place has changed', async () => {
    const page = await shownTab();
    editorWindow.activeTextEditor = { document: { isDirty: true } };
    onTestFinished(() => void delete editorWindow.activeTextEditor);
    edit('birds/egret.md', 'We saw nothing today.\n');
    await page.getByText('Out of date').waitFor();

    await lineOf(page, 'egretbird').locator('summary').click();
    await lineOf(page, 'egretbird').locator('.place').click();
    await eventually(() => workbench.messages.at(-1)).toContain('birds/egret.md has changed');
    await page.getByRole('button', { name: 'Refresh' }).click();
    await lineOf(page, 'egretbird').waitFor({ state: 'detached' });
  });

  test('can be cancelled, says why it failed, and can try again', async () => {
    const request = vi.spyOn(project.server, 'request');
    onTestFinished(() => request.mockRestore());
    request.mockReturnValueOnce(new Promise(() => {})).mockRejectedValueOnce(new Error('The <b>disk</b> is gone.'));
    const page = await openReportTab();
    await page.getByRole('button', { name: 'Cancel' }).press('Enter');
    await page.getByText('Cancelled.').waitFor();
    expect(request.mock.calls[0][2].isCancellationRequested).toBe(true);
    await page.keyboard.press('Enter');
    await page.getByText('The report could not be made. The <b>disk</b> is gone.').waitFor();
    await page.getByRole('button', { name: 'Try Again' }).click();
    await page.getByText('Up to date').waitFor();
  });
});

describe('with more uses than a row lists', () => {
  const CROWDED = {
    'a.md': 'We ship it with npm today.\n\n'.repeat(60),
    'b.md': 'We ship it with npm today.\n\nWe ship it with NPM today.\n',
  };
  useProject({ files: CROWDED });

  test('the tab lists every file, and leads to the rest', async () => {
    const searches = [];
    workbench.commands.set('workbench.action.findInFiles', (options) => searches.push(options));
    const npm = lineOf(await openReportTab(), 'npm').first();
    await npm.locator('summary').click();
    expect(await npm.locator('.place').last().innerText()).toContain('b.md:1');
    await npm.getByRole('button', { name: 'Find in Files' }).click();
    await eventually(() => searches).toMatchObject([{ query: 'npm', isCaseSensitive: true }]);
  });

  test('the HTML file lists a few, of every file', async () => {
    const { stdout } = await terminal({ ...CROWDED, 'kg/a.md': '# yarn\n\navoid:: npm\n' }).run([
      'report',
      '--format',
      'html',
    ]);
    expect(stdout).toContain('5 of its 62 uses are listed.');
    expect(stdout).toContain('b.md#L1"');
  });
});

describe('with several folders', () => {
  useProject({ files: { 'a.md': 'One.\n', '../two/b.md': 'Two.\n' }, folders: ['.', '../two'] });

  test('the tab is of the chosen one', async () => {
    const page = await openReportTab();
    await page.getByRole('heading', { name: 'Terminology of two' }).waitFor();
  });
});
