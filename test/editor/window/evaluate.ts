import { expect, test } from 'vitest';
import { cart, gitIn, shopFiles } from '../../evaluate/project';
import { editor, eventually, useFolder } from '../support/editor';
import { longTest } from '../support/long-test';

useFolder({
  files: shopFiles(),
});

test('says so where there is no repository', async () => {
  await editor.start('terraphim.evaluateChanges');
  await editor.notification('needs a git repository').waitFor();
  const git = gitIn(editor.root);
  git('init', '--quiet', '--initial-branch=main');
  git('add', '--all');
  git('commit', '--quiet', '-m', 'Start');
});

longTest('shows its step, and can be cancelled', async () => {
  editor.write({ 'cart.js': cart({ more: 'await new Promise((done) => setTimeout(done, 120_000));\n' }) });
  const evaluation = editor.run('terraphim.evaluateChanges');
  const progress = editor.notification('working tree: node --test');
  await progress.waitFor();
  await editor.picture('evaluating');
  await progress.getByRole('button', { name: 'Cancel' }).click();
  await progress.waitFor({ state: 'hidden' });
  // The notification goes at once, while the tests that were running are still being stopped.
  await evaluation;
  expect(editor.exists('.eval')).toBe(false);
});

test('opens the report, whose findings lead to their lines', async () => {
  editor.write({ 'cart.js': cart({ total: 'a + b', more: '\nexport const run = (text) => eval(text);\n' }) });
  await editor.start('terraphim.evaluateChanges');
  const report = editor.webview('extensionId=vscode.markdown-language-features');
  await report.getByRole('heading', { name: /^Evaluation: Improved/ }).waitFor();
  await editor.picture('evaluation report');
  await report.getByRole('link', { name: 'cart.js:4' }).click();
  await eventually(() => editor.cursor()).toContain('Ln 4');
});
