/** The report's way through the real editor. Its own behaviour is tested in test/webview. */
import { expect, test } from 'vitest';
import { editor, eventually, useFolder } from '../support/editor';
import { longTest } from '../support/long-test';
import { inTab } from '../support/views';

const sentence = (form) => `# Notes\n\nWe ship the ${form} today.\n`;
const FORMS = ['frontend', 'frontend', 'frontend', 'front-end', 'front-end'];

const preview = () => editor.page.locator('.bulk-edit-panel');

useFolder({ files: Object.fromEntries(FORMS.map((form, at) => [`docs/${at}.md`, sentence(form)])) });

test('from no glossary, through the report, to a settled spelling and back', async () => {
  const pages = () => FORMS.map((_, at) => editor.read(`docs/${at}.md`));
  await editor.run('terraphim.report');
  const variants = inTab().getByRole('region', { name: 'Spelling variants' });
  await variants.locator('summary', { hasText: 'front-end' }).click();
  await variants.getByRole('button', { name: '3.md:3' }).click();
  await editor.groups.nth(1).getByRole('tab', { name: '3.md' }).waitFor();
  const selected = () =>
    editor.evaluate(({ window }) =>
      window.visibleTextEditors
        .filter(({ document }) => document.uri.path.endsWith('/docs/3.md'))
        .map(({ document, selection }) => document.getText(selection)),
    );
  await eventually(selected).toEqual(['front-end']);
  await editor.picture('report beside a place');

  // Every use is sure, and still has a box.
  await variants.getByRole('button', { name: 'Keep “frontend”' }).click();
  await eventually(() => preview().locator('input:checked').count()).toBe(6);
  expect(await preview().locator('input').count()).toBe(6);
  await preview().getByRole('button', { name: 'Apply' }).click();
  await eventually(() => inTab().locator('summary:focus, a:focus').count()).toBe(1);
  await variants.getByText('No word was found in several spellings.').waitFor();
  expect(pages()).toEqual(FORMS.map(() => sentence('frontend')));
  expect(editor.read('kg/frontend.md')).toContain('avoid:: front-end');
  await editor.picture('report after a settled spelling');

  await editor.notification('Replaced 2 uses').getByRole('button', { name: 'Undo' }).click();
  await variants.getByRole('button', { name: 'Keep “frontend”' }).waitFor();
  await eventually(pages).toEqual(FORMS.map(sentence));
  expect(editor.exists('kg/frontend.md')).toBe(false);
});

longTest('a rule that is unticked leaves no empty file', async () => {
  await inTab().locator('#variants').getByRole('button', { name: 'Keep “frontend”' }).click();
  await preview().locator('.monaco-list-row', { hasText: 'avoid::' }).locator('input').uncheck();
  await preview().getByRole('button', { name: 'Apply' }).click();
  await editor.notification('You left out the rule').waitFor();
  expect(editor.exists('kg')).toBe(false);
});
