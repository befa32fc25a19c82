/** What the graph asks of the editor, and gets from it. Its own behaviour is tested in test/webview. */
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ROOT } from '../../../scripts/support/programs.mjs';
import type { GraphView } from '../../webview/support/graph-view';
import { STYLES_RECORD, THEMES } from '../../webview/support/themes';
import { editor, eventually, useFolder } from '../support/editor';
import { searchFor, showGraph } from '../support/views';

useFolder({ copy: 'examples' });

let graph: GraphView;
beforeAll(async () => {
  // The side bar's width is part of what the labels must fit beside.
  await editor.run('workbench.view.explorer');
  graph = await showGraph();
});

test('the styles that test/webview gives its pages are the editor’s (`-u` records them anew)', async () => {
  const body = graph.frame.locator('body');
  const defaultStyles = (await graph.frame.locator('#_defaultStyles').textContent()).replace(/\s+/g, ' ').trim();
  const ours = ['search', 'graph'].map((name) => fs.readFileSync(path.join(ROOT, `dist/${name}-view.css`), 'utf8'));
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
