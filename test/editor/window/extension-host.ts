import { test } from 'vitest';
import { expectSuiteToPass } from '../host/expect-suite';
import { HOST_FILES } from '../host/workspace';
import { editor, eventually, useFolder } from '../support/editor';

const files = Object.fromEntries(Object.entries(HOST_FILES).map(([name, text]) => [`../${name}`, text]));
useFolder({ files, inWorkspace: true });

test('the suite passes', async () => {
  await eventually(() => editor.folderCount()).toBe(1);
  // VS Code asks before it lets a file's move change other files, unless it was started only to run a suite.
  const question = editor.page.locator('.monaco-dialog-box', { hasText: 'wants to make refactoring changes' });
  await expectSuiteToPass((suite) =>
    Promise.all([editor.session.driver.runModule(suite), question.getByRole('button', { name: 'OK' }).click()]),
  );
});
