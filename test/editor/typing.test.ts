import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { eventually, useEditor } from './support/editor';
import { GLOSSARY } from './support/glossary';

// Each of these words would be offered by VS Code's own word suggestions.
const WORDS = 'xylophone scribble screenplay reckon\n\n';

const editor = useEditor({
  files: GLOSSARY,
  settings: { 'git.enabled': true, 'scm.autoReveal': false },
  prepare: (root) => execFileSync('git', ['init', '--quiet', root]),
});

const list = () => editor.page.locator('.suggest-widget.visible');
const offered = async () => (await list().locator('.monaco-list-row .label-name').allInnerTexts()).map(lower).sort();
const lower = (text) => text.toLowerCase();
const written = async () => lower((await editor.text()).slice(WORDS.length));

let drafts = 0;
async function newDraft(extension = 'md') {
  const name = `draft-${++drafts}.${extension}`;
  editor.write({ [name]: WORDS });
  await editor.open(name, '3:1');
}

/** Gives a function that returns every row that any completion list has shown since this call. */
async function recordRows() {
  const rows = await editor.page.evaluateHandle(() => {
    const seen = new Set();
    const look = () => {
      for (const row of document.querySelectorAll('.suggest-widget.visible .monaco-list-row .label-name')) {
        seen.add(row.textContent.toLowerCase());
      }
      requestAnimationFrame(look);
    };
    look();
    return seen;
  });
  return () => rows.evaluate((seen) => [...seen].sort());
}

describe('in Markdown', () => {
  test('the list opens by itself, and Tab replaces the whole phrase', async () => {
    await newDraft();
    const shown = await recordRows();
    await editor.type('Use a scr');
    await eventually(offered).toEqual(['screen magnifier', 'screen reader']);
    await editor.type('een re');
    await eventually(offered).toEqual(['screen reader']);
    await editor.screenshot('completion');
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

/** Types a term, and shows that no list opened: the one that is then opened by hand is the first to be seen. */
async function expectQuiet() {
  await newDraft();
  const shown = await recordRows();
  await editor.type('A screen re and xyl');
  await eventually(written).toBe('a screen re and xyl');
  expect(await shown()).toEqual([]);
  await editor.press('Control+Space');
  await eventually(shown).toContain('xylophone');
}

test('terraphim.suggestWhileTyping turns it off', async () => {
  const settings = JSON.stringify({ '[markdown]': { 'terraphim.suggestWhileTyping': false } });
  await editor.openFolder({ files: { ...GLOSSARY, '.vscode/settings.json': settings } });
  await expectQuiet();
});

test('in a folder with no glossary, typing Markdown pops nothing up', async () => {
  await editor.openFolder({});
  await expectQuiet();
  expect(await editor.page.locator('.notification-toast, .squiggly-warning, .squiggly-hint').count()).toBe(0);
});
