import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { picture } from './browser';
import { editorStyles, THEMES } from './themes';

/** Runs every rule of axe in each theme. */
export async function expectAccessible(page: Page, name: string) {
  await page.evaluate(axe.source);
  for (const [theme, kind] of Object.entries(THEMES)) {
    await page.evaluate(
      ([kind, styles]) => {
        document.body.className = kind;
        const sheet = (window.theme ??= new CSSStyleSheet());
        sheet.replaceSync(styles);
        // The page's policy would refuse a change to the text of a style element.
        document.querySelector('style').sheet.disabled = true;
        if (!document.adoptedStyleSheets.includes(sheet)) document.adoptedStyleSheets.push(sheet);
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
