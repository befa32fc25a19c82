import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { WORKSPACE_FILE, workspaceOf } from '../host/workspace';
import { expectQuiet } from '../support/drafts';
import { editor, eventually, useFolder } from '../support/editor';
import { searchFor } from '../support/views';

// The workspace's window, in which the extension has never seen a glossary.
useFolder({
  files: { 'a.txt': 'heron\n', '../two/b.txt': 'heron\n', [`../${WORKSPACE_FILE}`]: workspaceOf('shop', 'two') },
  inWorkspace: true,
});

test('typing Markdown pops nothing up', async () => {
  await expectQuiet();
  expect(await editor.page.locator('.notification-toast, .squiggly-warning, .squiggly-hint').count()).toBe(0);
});

test('the Search view offers to create one, in a folder of the user’s choice', async () => {
  await eventually(() => editor.folderCount()).toBe(2);
  const view = await searchFor('heron');
  await view.button('Clear').click();
  await view.button('Create a glossary').click();
  await editor.pick('shop');
  await editor.row('Rust').waitFor();
  await editor.press('Escape');
});

test('the walkthrough ticks a step when it has happened, and not when it was called off', async () => {
  const ticked = () =>
    editor.page
      .locator('.getting-started-step:has(.codicon.complete)')
      .evaluateAll((steps) => steps.map((step) => step.dataset.stepId.split('#').at(-1)));
  const open = () =>
    editor.evaluate(({ commands, extensions }) => {
      const { id } = extensions.all.find(({ packageJSON }) => packageJSON.contributes?.views?.terraphim);
      return commands.executeCommand('workbench.action.openWalkthrough', `${id}#start`);
    });
  // VS Code reads the extensions' walkthroughs only once one is asked for, and shows its own meanwhile.
  await eventually(() => open().then(() => editor.texts('.getting-started-step h3'))).toContain('Start a glossary');
  await editor.run('resetGettingStartedProgress');
  await editor.page.locator('.getting-started-step h3', { hasText: 'Start a glossary' }).click();
  await editor.page.locator('.getting-started-step').getByRole('button', { name: 'Set Up', exact: true }).click();
  await editor.row('shop').waitFor();
  await editor.press('Escape');
  await editor.run('noop');
  expect(await ticked()).toEqual([]);

  editor.write({ 'kg/heron.md': '# Heron\n' });
  await eventually(ticked).toEqual(['set-up']);
  await editor.picture('walkthrough');
  fs.rmSync(path.join(editor.root, 'kg'), { recursive: true });
});
