/** Typing in a new file, and what the completion list shows meanwhile. */
import { expect, onTestFinished } from 'vitest';
import { editor, eventually } from './editor';

// Each of these words would be offered by VS Code's own word suggestions.
const WORDS = 'xylophone scribble screenplay reckon\n\n';

export const list = () => editor.page.locator('.suggest-widget.visible');
export const offered = async () => (await editor.texts('.suggest-widget.visible .monaco-list-row .label-name')).sort();
export const written = async () => (await editor.text()).slice(WORDS.length);

let drafts = 0;
/** Opens a new file, with the cursor after `start`. */
export async function newDraft(extension = 'md', start = '') {
  const name = `draft-${++drafts}.${extension}`;
  editor.write({ [name]: WORDS + start });
  await editor.open(name, `3:${start.length + 1}`);
}

/** Gives a function that returns every row that any completion list has shown since this call. */
export async function recordRows() {
  const rows = await editor.page.evaluateHandle(() => {
    const record = { seen: new Set(), frame: 0 };
    const look = () => {
      for (const row of document.querySelectorAll('.suggest-widget.visible .monaco-list-row .label-name')) {
        record.seen.add(row.textContent);
      }
      record.frame = requestAnimationFrame(look);
    };
    look();
    return record;
  });
  onTestFinished(() => rows.evaluate(({ frame }) => cancelAnimationFrame(frame)));
  return () => rows.evaluate(({ seen }) => [...seen].sort());
}

/** Types a term, and shows that no list opened: the one that is then opened by hand is the first to be seen. */
export async function expectQuiet() {
  await newDraft();
  const shown = await recordRows();
  await editor.type('A screen re and xyl');
  await eventually(written).toBe('A screen re and xyl');
  expect(await shown()).toEqual([]);
  await editor.press('Control+Space');
  await eventually(shown).toContain('xylophone');
}
