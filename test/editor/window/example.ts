import { beforeAll, expect, test } from 'vitest';
import { editor, eventually, useFolder } from '../support/editor';
import { showSearchView } from '../support/views';

useFolder({
  copy: 'examples',
});

// The look of the README's animation.
beforeAll(async () => {
  if (!process.env.PICTURES) return undefined;
  await editor.configure({ 'workbench.colorTheme': 'Dark Modern' });
  await editor.run('workbench.view.explorer');
  const usual = editor.page.viewportSize();
  await editor.page.setViewportSize({ width: 1100, height: 560 });
  return () => editor.page.setViewportSize(usual);
});

let frames = 0;

/** scripts/animation.mjs joins these, and shows each for as many hundredths of a second as its name says. */
const frame = (hundredths) => editor.picture(`tour ${String(frames++).padStart(3, '0')} ${hundredths}`);

async function typeSlowly(text) {
  for (const letter of text) {
    await editor.typeInStep(letter);
    await frame(8);
  }
}

test('a tour of the example project: complete a term, fix one, and search', async () => {
  await editor.open('notes/ideas.md');
  await editor.active.locator('.squiggly-warning').waitFor();
  await editor.press('ControlOrMeta+End');
  await editor.insert('- Try the checkout with a ');
  await frame(100);
  await typeSlowly('screen re');
  const list = editor.page.locator('.suggest-widget.visible');
  await eventually(() => list.locator('.focused .label-name').allInnerTexts()).toEqual(['screen reader']);
  await editor.press('Control+Space');
  await editor.page.locator('.suggest-details', { hasText: 'Whether everyone can use a page' }).waitFor();
  await frame(200);
  await editor.press('Tab');
  await eventually(() => editor.text()).toContain('with a screen reader');
  await frame(100);

  await editor.open('notes/ideas.md', '4:28');
  expect(await (await editor.showQuickFixes()).first().innerText()).toContain('shopping cart');
  await frame(200);
  await editor.press('Enter');
  await eventually(() => editor.text()).toContain('save a shopping cart');
  await frame(120);

  const search = await showSearchView();
  await editor.type('a11y');
  await search.frame
    .getByRole('treeitem', { name: /launch.review/i })
    .first()
    .waitFor();
  expect(await editor.page.locator('.notification-toast').count()).toBe(0);
  await frame(350);
});
