import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { list } from '../support/drafts';
import { editor, useFolder } from '../support/editor';
import { GLOSSARY } from '../support/glossary';
import { randomStrokes } from '../support/random-keys';

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 1);
const STROKES = 36;

/** The seeds take these in turn. */
const PAGES = [
  ['md', 'Screenplay screens for invoicing.\n\nSo'],
  ['py', '"""Screenplay screens for invoicing.\n\n"""\n# So'],
  ['rst', 'Screenplay screens for invoicing.\n\nSo'],
  ['adoc', 'Screenplay screens for invoicing.\n\nSo'],
  ['txt', 'Screenplay screens for invoicing.\n\nSo'],
];

// VS Code's own list of words takes Enter or not by the millisecond, so two runs with it would not agree.
// Nor would they if a paste waited for extensions, and later keys overtook it.
useFolder({ files: GLOSSARY, settings: { 'editor.wordBasedSuggestions': 'off', 'editor.pasteAs.enabled': false } });

/** Opens a file under a scheme that Lens does not serve, so that it is typed as without the extension. */
function openWithoutLens(name, text) {
  return editor.evaluate(
    async (vscode, name, text) => {
      globalThis.bareFiles ??= new Map();
      globalThis.bareFiles.set(`/${name}`, Buffer.from(text));
      globalThis.bareProvider ??= vscode.workspace.registerFileSystemProvider('bare', {
        onDidChangeFile: new vscode.EventEmitter().event,
        watch: () => ({ dispose() {} }),
        stat: ({ path }) => ({
          type: path === '/' ? 2 : 1,
          ctime: 0,
          mtime: 0,
          size: globalThis.bareFiles.get(path)?.length ?? 0,
        }),
        // VS Code insists on these.
        ...{ readDirectory: () => [], createDirectory() {}, delete() {}, rename() {} },
        readFile: ({ path }) => globalThis.bareFiles.get(path),
        writeFile: ({ path }, content) => void globalThis.bareFiles.set(path, content),
      });
      await vscode.commands.executeCommand('vscode.open', vscode.Uri.parse(`bare:/${name}`), { preview: false });
    },
    name,
    text,
  );
}

async function typeAndSave(strokes, { withLens }) {
  await editor.press('Control+Home', 'Control+Shift+ArrowRight', 'Control+c', 'Control+End');
  await editor.page.keyboard.type(' scr');
  if (withLens) await list().waitFor();
  await editor.press('Space');
  for (const { word, pause, keys } of strokes) {
    await editor.page.keyboard.type(word);
    for (const [index, key] of keys.entries()) {
      if (withLens) await sleep(index === 0 ? pause : pause / 3);
      await editor.press(key);
    }
  }
  return editor.evaluate(async ({ window, workspace }) => {
    const { document } = window.activeTextEditor;
    await document.save();
    return Buffer.from(await workspace.fs.readFile(document.uri)).toString();
  });
}

test.each(Array.from({ length: RUNS }, (_, run) => SEED + run))(
  'random keys without Tab give the same text as without the extension, seed %i',
  async (seed) => {
    const [extension, start] = PAGES[(seed - 1) % PAGES.length];
    const name = `random-${seed}.${extension}`;
    const strokes = randomStrokes(seed, STROKES, extension === 'py' ? '#' : 'a');
    await openWithoutLens(name, start);
    await editor.focusedOn(name);
    const expected = await typeAndSave(strokes, { withLens: false });
    await editor.closeEditors();

    editor.write({ [name]: start });
    await editor.open(name);
    expect(await typeAndSave(strokes, { withLens: true })).toBe(expected);
  },
);
