import { execFileSync } from 'node:child_process';
import { describe, expect, onTestFinished, test } from 'vitest';
import { editor, eventually, useFolder } from '../support/editor';
import { expectQuiet, list, newDraft, offered, recordRows, written } from '../support/drafts';
import { GLOSSARY } from '../support/glossary';
import { longTest } from '../support/long-test';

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
    await editor.type('scree');
    await list().waitFor();
    await editor.press('n', 'Enter');
    await editor.type('So');
    await eventually(written).toBe('On the screen\nSo');
  });

  test('going back into a word to mend it leaves Enter a new line', async () => {
    await newDraft('md', 'Our screenplays need a ');
    await editor.type('scre');
    await list().waitFor();
    await editor.press('ArrowLeft', 'ArrowLeft');
    await editor.typeInStep('e');
    await editor.press('End', 'Enter');
    await eventually(written).toBe('Our screenplays need a scere\n');
  });

  test('Up moves the cursor, and so does Down when there is nothing to choose from', async () => {
    await newDraft('md', 'A ');
    await editor.type('scr');
    await eventually(offered).toHaveLength(2);
    await editor.press('ArrowUp');
    await editor.type('accessib');
    await list().waitFor();
    await editor.press('ArrowDown', 'End', 'Enter');
    await editor.expectText('xylophone scribble screenplay reckon\naccessib\nA scr\n');
  });

  test('Tab takes in an inflected word on the line above, and one undo takes it back', async () => {
    await newDraft('md', 'Two screens');
    await editor.press('Enter');
    await editor.type('re');
    await eventually(offered).toContain('Screen Reader');
    await editor.press('Tab');
    await eventually(written).toBe('Two Screen\nReader');
    await editor.press('ControlOrMeta+z');
    await eventually(written).toBe('Two screens\nre');
  });

  longTest('a finished everyday word opens no list, and Ctrl+Space lists terms and words for it', async () => {
    await newDraft('md', 'On the scree');
    const shown = await recordRows();
    await editor.typeInStep('n or the reader');
    await editor.insert(' scree');
    await editor.typeInStep('n');
    expect(await shown()).toEqual([]);
    await editor.press('Control+Space');
    await eventually(offered).toEqual(expect.arrayContaining(['Screen Reader', 'screenplay']));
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

  test('a link is completed after its bracket, by Tab and not by Enter', async () => {
    await newDraft();
    await editor.type('[[inv');
    await eventually(offered).toEqual(['Invoice']);
    await editor.press('Tab', 'End');
    await editor.type(' [[scr');
    await eventually(offered).toEqual(['Screen Reader']);
    await editor.press('Enter');
    await eventually(written).toBe('[[invoice]] [[scr\n]]');
  });

  test('Enter still accepts one of VS Code’s own paths, after our list of links has gone', async () => {
    editor.write({ 'quarterly.md': '' });
    await newDraft();
    await editor.type('[a](');
    await eventually(offered).toContain('Invoice');
    await editor.typeInStep('./');
    await eventually(offered).toContain('kg/');
    await editor.typeInStep('quart');
    await eventually(offered).toEqual(['quarterly.md']);
    await editor.press('Enter');
    await eventually(written).toBe('[a](./quarterly.md)');
  });

  longTest('a term comes before a snippet that has the same letters, and the snippet does not outlast it', async () => {
    editor.write({ 'kg/headless.md': '# Headless CMS\n' });
    await editor.status.getByText('4 concepts').waitFor();
    await newDraft();
    await editor.type('A hea');
    await list().locator('.monaco-list-row.focused', { hasText: 'Headless CMS' }).waitFor();
    await editor.type('di');
    await list().waitFor({ state: 'hidden' });
  });

  longTest('no word or snippet shows when the typing leaves a term', async () => {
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
  test('terms come before the file’s words, Enter makes a new line, and Tab accepts', async () => {
    await newDraft('txt', 'On the ');
    await editor.typeInStep('scree');
    await eventually(offered).toEqual(['Screen Reader', 'screen magnifier', 'screenplay']);
    await editor.picture('completion in plain text');
    await editor.press('n', 'Enter');
    await editor.typeInStep('A screen re');
    await eventually(offered).toEqual(['Screen Reader']);
    await editor.press('Tab');
    await eventually(written).toBe('On the screen\nA Screen Reader');
  });

  test('Enter still accepts one of VS Code’s own word suggestions', async () => {
    await newDraft('txt');
    await editor.type('A scree');
    await eventually(offered).toContain('Screen Reader');
    await editor.typeInStep('n, xyl');
    await eventually(offered).toEqual(['xylophone']);
    await editor.press('Enter');
    await eventually(written).toBe('A screen, xylophone');
  });
});

describe('in code', () => {
  test('a name stands beside the file’s own words, and Enter takes only one of those', async () => {
    await newDraft('py', 'screen_rect = ');
    await editor.typeInStep('screen_re');
    await eventually(offered).toEqual(['screen_reader', 'screen_rect']);
    await editor.picture('completion in code');
    await editor.press('Enter');
    await editor.typeInStep(' + screen_rea');
    await eventually(offered).toEqual(['screen_reader']);
    await editor.press('Enter');
    await eventually(written).toBe('screen_rect = screen_rect + screen_rea\n');
  });

  test('a name joins the list that a language’s extension opened at the first letter', async () => {
    await editor.evaluate(({ languages, CompletionItem }) => {
      const provideCompletionItems = () => [new CompletionItem('screenRegion', 5)];
      globalThis.language = languages.registerCompletionItemProvider(
        { pattern: '**/*.ts' },
        { provideCompletionItems },
      );
    });
    onTestFinished(() => editor.evaluate(() => void globalThis.language.dispose()));
    await newDraft('ts', 'let a = ');
    await editor.type('s');
    await eventually(offered).toContain('screenRegion');
    await editor.typeInStep('creenRe');
    await eventually(offered).toEqual(['screenReader', 'screenRegion']);
    await editor.press('Enter');
    await eventually(written).toBe('let a = screenRegion');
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

longTest('in the commit box, Enter makes a new line and Tab accepts', async () => {
  execFileSync('git', ['init', '--quiet', editor.root]);
  await editor.configure({ 'git.enabled': true, 'scm.autoReveal': false });
  await editor.press('Control+Shift+G');
  const box = editor.page.locator('.scm-editor .view-lines');
  await box.click();
  await editor.insert('Fit the ');
  await editor.type('scree');
  await list().waitFor();
  await editor.press('n', 'Shift+Enter');
  await editor.type('For a screen re');
  await eventually(offered).toEqual(['Screen Reader']);
  await editor.press('Tab');
  await eventually(() => box.innerText()).toMatch(/^Fit\sthe\sscreen\nFor\sa\sScreen\sReader$/);
});
