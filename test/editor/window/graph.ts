/** What the graph asks of the editor, and gets from it. Its own behaviour is tested in test/webview. */
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ROOT } from '../../../scripts/support/programs.mjs';
import type { GraphView } from '../../webview/support/graph-view';
import { STYLES_RECORD, THEMES } from '../../webview/support/themes';
import { editor, eventually, useFolder } from '../support/editor';
import { longTest } from '../support/long-test';
import { searchFor, showGraph, shownGraph } from '../support/views';

useFolder({ copy: 'examples' });

let graph: GraphView;
beforeAll(async () => {
  // The side bar's width is part of what the labels must fit beside.
  await editor.run('workbench.view.explorer');
  graph = await showGraph();
});

longTest('the styles that test/webview gives its pages are the editor’s (`-u` records them anew)', async () => {
  const body = graph.frame.locator('body');
  const defaultStyles = (await graph.frame.locator('#_defaultStyles').textContent()).replace(/\s+/g, ' ').trim();
  const ours = ['search', 'graph', 'report'].map((name) =>
    fs.readFileSync(path.join(ROOT, `dist/${name}-view.css`), 'utf8'),
  );
  const used = new Set([defaultStyles, ...ours].join().match(/--vscode-[\w-]+/g));
  const names = [...used].filter((name) => !name.includes('font')).sort();

  const colours = {};
  for (const [theme, kind] of Object.entries(THEMES)) {
    await editor.configure({ 'workbench.colorTheme': theme });
    await eventually(() => body.getAttribute('data-vscode-theme-id')).toContain(theme);
    await eventually(() => body.getAttribute('data-vscode-theme-kind')).toBe(kind);
    const values = await body.evaluate(
      (_, names) => names.map((name) => [name, document.documentElement.style.getPropertyValue(name)]),
      names,
    );
    colours[theme] = Object.fromEntries(values.filter(([, value]) => value));
  }
  await expect(`${JSON.stringify({ defaultStyles, colours }, null, 2)}\n`).toMatchFileSnapshot(STYLES_RECORD);
});

test('a click opens the concept beside it', async () => {
  await graph.disc('Invoice').click();
  await editor.groups.nth(1).getByRole('tab', { name: 'invoice.md' }).waitFor();
  await graph.expectLabelsApart();
  await editor.picture('graph beside a concept');
});

test('Enter opens the concept that has the focus', async () => {
  await graph.find('credit', 'Credit Note');
  await eventually(() => graph.focused()).toBe('Credit Note');
  await editor.press('Enter');
  await editor.groups.nth(1).locator('.view-line', { hasText: '# Credit Note' }).first().waitFor();
});

test('a search in the side bar lights its concepts', async () => {
  await searchFor('a11y');
  await eventually(() => graph.frame.locator('.node.lit').allTextContents()).toEqual(['Accessibility']);
});

longTest('Show in Graph draws a readable picture, and it, the tree and the lens follow typing and files', async () => {
  await editor.closeEditors();
  await editor.configure({ 'workbench.colorTheme': null });
  editor.write({ 'kg/aardvark.md': '# Aardvark\n\nrelated:: Invoice\n', 'zoo/a.md': 'An aardvark.\n' });
  await editor.run('terraphim.concepts.focus');
  const row = (name: RegExp) => editor.page.getByRole('tree', { name: 'Concepts' }).getByRole('treeitem', { name });
  const aardvark = row(/^Aardvark/).last();
  await aardvark.locator('.monaco-tl-twistie').click();
  await row(/^Mentions/).click();
  await aardvark.hover();
  await aardvark.getByRole('button', { name: 'Show in Graph' }).click();
  graph = await shownGraph();
  await eventually(() => graph.spread()).toBeGreaterThan(0.5);
  await editor.picture('graph from the tree');

  await graph.disc('Aardvark').click();
  const lens = editor.page.locator('.codelens-decoration a');
  await lens.getByText('1 mention').waitFor();
  await editor.run('workbench.action.focusSecondEditorGroup', 'workbench.action.newGroupBelow');
  await editor.open('zoo/a.md');
  const counts = async () =>
    [
      await lens.innerText(),
      await graph.frame.locator('.details .dim').first().innerText(),
      await row(/^Mentions/).innerText(),
    ].map((text) => Number(/\d+/.exec(text)));

  await editor.page.keyboard.type('Two aardvarks. ');
  await eventually(counts).toEqual([2, 2, 2]);
  await editor.picture('one count');
  editor.write({ 'zoo/b.md': 'One more aardvark.\n' });
  await eventually(counts).toEqual([3, 3, 3]);
  await editor.page.getByRole('treeitem').getByText('zoo/b.md:1').waitFor();
});
