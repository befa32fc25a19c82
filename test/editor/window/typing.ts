import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { editor, eventually, useFolder } from '../support/editor';
import { expectQuiet, list, newDraft, offered, recordRows, written } from '../support/drafts';
import { GLOSSARY } from '../support/glossary';

useFolder({ files: GLOSSARY });

describe('in Markdown', () => {
  test('the list opens by itself, and Tab replaces the whole phrase', async () => {
    await newDraft();
    const shown = await recordRows();
    await editor.type('Use a scr');
    await eventually(offered).toEqual(['Screen Reader', 'screen magnifier']);
    await editor.typeInStep('een re');
    await eventually(offered).toEqual(['Screen Reader']);
    await editor.picture('completion');
    await editor.press('Tab');
    await eventually(written).toBe('Use a Screen Reader');
    expect(await shown()).toEqual(['Screen Reader', 'screen magnifier']);
  });

  test('a misspelt term is put right', async () => {
    await newDraft('md', 'Check ');
    await editor.type('acessib');
    await eventually(offered).toEqual(['Accessibility']);
    await editor.press('Tab');
    await eventually(written).toBe('Check Accessibility');
  });

  test('Enter makes a new line while the list is open', async () => {
    await newDraft('md', 'On the ');
    await editor.type('screen');
    await list().waitFor();
    await editor.press('Enter');
    await editor.type('So');
    await eventually(written).toBe('On the screen\nSo');
  });

  test('Enter accepts once an arrow key has moved in the list', async () => {
    await newDraft();
    await editor.type('A scr');
    await eventually(offered).toHaveLength(2);
    const second = await list().locator('[data-index="1"] .label-name').innerText();
    await editor.press('ArrowDown', 'Enter');
    await eventually(written).toBe(`A ${second}`);
  });

  test('Enter accepts in a list that was opened by hand', async () => {
    await newDraft('md', 'Check ');
    await editor.type('accessib');
    await list().waitFor();
    await editor.press('Escape');
    await list().waitFor({ state: 'hidden' });
    await editor.press('Control+Space');
    await eventually(offered).toEqual(['Accessibility']);
    await editor.press('Enter');
    await eventually(written).toBe('Check Accessibility');
  });

  test('a link is completed after its bracket, and Enter accepts it', async () => {
    await newDraft();
    await editor.type('[[inv');
    await eventually(offered).toEqual(['Invoice']);
    await editor.press('Enter');
    await eventually(written).toBe('[[invoice]]');
  });

  test('a term comes before a snippet that has the same letters, and the snippet does not outlast it', async () => {
    editor.write({ 'kg/headless.md': '# Headless CMS\n' });
    await editor.status.getByText('4 concepts').waitFor();
    await newDraft();
    await editor.type('A hea');
    await list().locator('.monaco-list-row.focused', { hasText: 'Headless CMS' }).waitFor();
    await editor.type('di');
    await list().waitFor({ state: 'hidden' });
  });

  test('no word or snippet shows when the typing leaves a term', async () => {
    await newDraft();
    const shown = await recordRows();
    for (const leave of [
      () => editor.typeInStep('een xyl'),
      () => editor.typeInStep('ibb'),
      () => editor.press('Backspace'),
    ]) {
      await editor.type('A scr');
      await list().waitFor();
      await leave();
      await list().waitFor({ state: 'hidden' });
      await editor.press('Enter');
    }
    await eventually(written).toBe('A screen xyl\nA scribb\nA sc\n');
    expect(await shown()).toEqual(['Screen Reader', 'screen magnifier']);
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
    await newDraft('txt', 'On the ');
    await editor.type('screen');
    await eventually(offered).toEqual(['Screen Reader', 'screen magnifier']);
    await editor.press('Enter');
    await editor.type('A screen re');
    await eventually(offered).toEqual(['Screen Reader']);
    await editor.press('Tab');
    await eventually(written).toBe('On the screen\nA Screen Reader');
  });

  test('Enter still accepts one of VS Code’s own word suggestions', async () => {
    await newDraft('txt');
    await editor.type('A screen');
    await eventually(offered).toContain('Screen Reader');
    // The comma closes our list. If that comes late, it closes VS Code's own.
    await editor.typeInStep(', xyl');
    await eventually(offered).toEqual(['xylophone']);
    await editor.press('Enter');
    await eventually(written).toBe('A screen, xylophone');
  });
});

test('in a comment in code, the list opens by itself', async () => {
  await newDraft('py', '# For a ');
  await editor.type('screen re');
  await eventually(offered).toContain('Screen Reader');
  await editor.press('Tab');
  await eventually(written).toBe('# For a Screen Reader');
});

test('terraphim.suggestWhileTyping turns it off', async () => {
  await editor.configure({ '[markdown]': { 'terraphim.suggestWhileTyping': false } });
  await expectQuiet();
});

test('in the commit box, Enter makes a new line and Tab accepts', async () => {
  execFileSync('git', ['init', '--quiet', editor.root]);
  await editor.configure({ 'git.enabled': true, 'scm.autoReveal': false });
  await editor.press('Control+Shift+G');
  const box = editor.page.locator('.scm-editor .view-lines');
  await box.click();
  await editor.insert('Fit the ');
  await editor.type('screen');
  await list().waitFor();
  await editor.press('Enter');
  await editor.type('For a screen re');
  await eventually(offered).toEqual(['Screen Reader']);
  await editor.press('Tab');
  await eventually(() => box.innerText()).toMatch(/^Fit\sthe\sscreen\nFor\sa\sScreen\sReader$/);
});
