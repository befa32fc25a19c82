import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { editor, eventually, useFolder } from '../support/editor';
import { expectQuiet, list, lower, newDraft, offered, recordRows, written } from '../support/drafts';
import { GLOSSARY } from '../support/glossary';

useFolder({ files: GLOSSARY });

describe('in Markdown', () => {
  test('the list opens by itself, and Tab replaces the whole phrase', async () => {
    await newDraft();
    const shown = await recordRows();
    await editor.type('Use a scr');
    await eventually(offered).toEqual(['screen magnifier', 'screen reader']);
    await editor.type('een re');
    await eventually(offered).toEqual(['screen reader']);
    await editor.picture('completion');
    await editor.press('Tab');
    await eventually(written).toBe('use a screen reader');
    expect(await shown()).toEqual(['screen magnifier', 'screen reader']);
  });

  test('a misspelt term is put right', async () => {
    await newDraft();
    await editor.type('Check acessib');
    await eventually(offered).toEqual(['accessibility']);
    await editor.press('Tab');
    await eventually(written).toBe('check accessibility');
  });

  test('Enter makes a new line while the list is open', async () => {
    await newDraft();
    await editor.type('On the screen');
    await list().waitFor();
    await editor.press('Enter');
    await editor.type('So');
    await eventually(written).toBe('on the screen\nso');
  });

  test('Enter accepts once an arrow key has moved in the list', async () => {
    await newDraft();
    await editor.type('A scr');
    await eventually(offered).toHaveLength(2);
    const second = lower(await list().locator('[data-index="1"] .label-name').innerText());
    await editor.press('ArrowDown', 'Enter');
    await eventually(written).toBe(`a ${second}`);
  });

  test('Enter accepts in a list that was opened by hand', async () => {
    await newDraft();
    await editor.type('Check accessib');
    await list().waitFor();
    await editor.press('Escape');
    await list().waitFor({ state: 'hidden' });
    await editor.press('Control+Space');
    await eventually(offered).toEqual(['accessibility']);
    await editor.press('Enter');
    await eventually(written).toBe('check accessibility');
  });

  test('a link is completed after its bracket, and Enter accepts it', async () => {
    await newDraft();
    await editor.type('[[inv');
    await eventually(offered).toEqual(['invoice']);
    await editor.press('Enter');
    await eventually(written).toBe('[[invoice]]');
  });

  test('a term comes before a snippet that has the same letters, and the snippet does not outlast it', async () => {
    editor.write({ 'kg/headless.md': '# Headless CMS\n' });
    await editor.status.getByText('4 concepts').waitFor();
    await newDraft();
    await editor.type('A hea');
    await list()
      .locator('.monaco-list-row.focused', { hasText: /headless/i })
      .waitFor();
    await editor.type('di');
    await list().waitFor({ state: 'hidden' });
  });

  test('no word or snippet shows when the typing leaves a term', async () => {
    await newDraft();
    const shown = await recordRows();
    for (const leave of [() => editor.type('een xyl'), () => editor.type('ibb'), () => editor.press('Backspace')]) {
      await editor.type('A scr');
      await list().waitFor();
      await leave();
      await list().waitFor({ state: 'hidden' });
      await editor.press('Enter');
    }
    await eventually(written).toBe('a screen xyl\na scribb\na sc\n');
    expect(await shown()).toEqual(['screen magnifier', 'screen reader']);
  });

  test('typing at full speed loses nothing and accepts nothing', async () => {
    await newDraft();
    const text = 'the screen\nscribble on the screen reckon\naccessib\nend';
    await editor.page.keyboard.type(text);
    await eventually(written).toBe(text);
  });
});

describe('in plain text', () => {
  test('terms take the place of words, Enter makes a new line, and Tab accepts', async () => {
    await newDraft('txt');
    await editor.type('On the screen');
    await eventually(offered).toEqual(['screen magnifier', 'screen reader']);
    await editor.press('Enter');
    await editor.type('A screen re');
    await eventually(offered).toEqual(['screen reader']);
    await editor.press('Tab');
    await eventually(written).toBe('on the screen\na screen reader');
  });

  test('Enter still accepts one of VS Code’s own word suggestions', async () => {
    await newDraft('txt');
    await editor.type('A screen');
    await eventually(offered).toContain('screen reader');
    await editor.type(', xyl');
    await eventually(offered).toEqual(['xylophone']);
    await editor.press('Enter');
    await eventually(written).toBe('a screen, xylophone');
  });
});

test('in a comment in code, the list opens by itself', async () => {
  await newDraft('py');
  await editor.type('# For a screen re');
  await eventually(offered).toContain('screen reader');
  await editor.press('Tab');
  await eventually(written).toBe('# for a screen reader');
});

test('in the commit box, Enter makes a new line and Tab accepts', async () => {
  execFileSync('git', ['init', '--quiet', editor.root]);
  editor.configure({ 'git.enabled': true, 'scm.autoReveal': false });
  await editor.press('Control+Shift+G');
  const box = editor.page.locator('.scm-editor .view-lines');
  await box.click();
  await editor.type('Fit the screen');
  await list().waitFor();
  await editor.press('Enter');
  await editor.type('For a screen re');
  await eventually(offered).toEqual(['screen reader']);
  await editor.press('Tab');
  await eventually(async () => lower(await box.innerText())).toMatch(/^fit\sthe\sscreen\nfor\sa\sscreen\sreader$/);
});

test('terraphim.suggestWhileTyping turns it off', async () => {
  await editor.fillFolder({ files: GLOSSARY, settings: { '[markdown]': { 'terraphim.suggestWhileTyping': false } } });
  await expectQuiet();
});
