import { runTests } from '@vscode/test-electron';
import path from 'node:path';
import { test } from 'vitest';
import { ROOT } from '../../../scripts/support/programs.mjs';
import { tempFolder } from '../../support/server';
import { expectSuiteToPass } from './expect-suite';
import { HOST_FILES, WORKSPACE_FILE } from './workspace';

test('the extension-host suite passes in a desktop VS Code', { timeout: 600_000 }, async () => {
  const workspace = path.join(tempFolder(HOST_FILES), WORKSPACE_FILE);
  const profile = tempFolder();
  await expectSuiteToPass((suite) =>
    runTests({
      extensionDevelopmentPath: ROOT,
      extensionTestsPath: suite,
      extensionTestsEnv: { XDG_CONFIG_HOME: profile },
      launchArgs: [workspace, '--disable-extensions', `--user-data-dir=${profile}`],
    }),
  );
});
