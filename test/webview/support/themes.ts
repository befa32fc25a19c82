/** What the editor adds to a webview: default styles, and a theme. test/editor holds the record to the real editor. */
import axe from 'axe-core';
import fs from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { picture } from './browser';

export const STYLES_RECORD = path.join(import.meta.dirname, 'editor-styles.json');

/** Each theme's kind, which the editor makes a class of the page's body. */
export const THEMES = {
  'Light Modern': 'vscode-light',
  'Dark Modern': 'vscode-dark',
  'Default High Contrast': 'vscode-high-contrast',
};

/** These are Linux's. They are not in the record, as they differ between systems. */
const FONTS = {
  '--vscode-font-family': 'system-ui, "Ubuntu", "Droid Sans", sans-serif',
  '--vscode-font-weight': 'normal',
  '--vscode-font-size': '13px',
  '--vscode-editor-font-family': '"Droid Sans Mono", monospace',
};

const recorded = () => JSON.parse(fs.readFileSync(STYLES_RECORD, 'utf8'));

export function editorStyles(theme = 'Light Modern') {
  const { defaultStyles, colours } = recorded();
  const variables = Object.entries({ ...FONTS, ...colours[theme] }).map(([name, value]) => `${name}: ${value};`);
  return `${defaultStyles} :root { ${variables.join(' ')} }`;
}

/** Runs every rule of axe in each theme. */
export async function expectAccessible(page: Page, name: string) {
  await page.evaluate(axe.source);
  for (const [theme, kind] of Object.entries(THEMES)) {
    await page.evaluate(
      ([kind, styles]) => {
        document.body.className = kind;
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(styles);
        // The page's policy would refuse a change to the text of a style element.
        document.querySelector('style').sheet.disabled = true;
        document.adoptedStyleSheets = [sheet];
      },
      [kind, editorStyles(theme)],
    );
    await picture(page, `${name} ${theme}`);
    const { violations, passed } = await page.evaluate(async () => {
      const { violations, passes } = await window.axe.run({ resultTypes: ['violations'] });
      return { violations, passed: passes.map(({ id }) => id) };
    });
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect(found, theme).toEqual([]);
    expect(passed.length).toBeGreaterThan(10);
    expect(passed).toContain('color-contrast');
  }
}
