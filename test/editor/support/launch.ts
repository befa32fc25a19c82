import fs from 'node:fs';
import path from 'node:path';
import { findCodeServer, HOW_TO_GET_CODE_SERVER, startCodeServer } from '../../../scripts/support/code-server.mjs';
import { VSIX } from '../../../scripts/support/programs.mjs';
import { launchBrowser, PATIENCE } from '../../webview/support/browser';
import { scratchFolder } from '../../webview/support/folders';
import { readMessagesDirectly, setReporting, skipPainting } from './browser-savings';
import { Driver } from './driver';

/** No setting here changes what a key does: typing is tested as users have it. */
const TEST_SETTINGS = {
  'git.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
  'files.autoSave': 'off',
  'files.hotExit': 'off',
  'remote.autoForwardPorts': false,
  // After a quick fix, VS Code holds its next look for the bulb back by half a second, and then cancels any request.
  'editor.lightbulb.enabled': 'off',
  // What moves, or is worked out anew at each key, only takes time from the tests.
  'workbench.reduceMotion': 'on',
  'editor.cursorBlinking': 'solid',
  'editor.minimap.enabled': false,
  'editor.stickyScroll.enabled': false,
  'editor.experimental.asyncTokenization': false,
  'editor.folding': false,
  'editor.occurrencesHighlight': 'off',
  'editor.colorDecorators': false,
  'terminal.integrated.gpuAcceleration': 'off',
  'terminal.integrated.shellIntegration.enabled': false,
  'breadcrumbs.enabled': false,
  'window.commandCenter': false,
  'workbench.layoutControl.enabled': false,
  'workbench.tips.enabled': false,
  'workbench.editor.editorActionsLocation': 'hidden',
  'workbench.localHistory.enabled': false,
};

/** Compressing the workbench for loopback only takes time. */
const UNCOMPRESSED = { 'accept-encoding': 'identity' };

/** Those that Lens meets. The rest, such as the TypeScript server and forty grammars, only make each load slower. */
const BUILT_INS =
  /^(?:markdown-(?!math)|json|git(?:-base)?$|python|restructuredtext|html$|references-view|theme-(?:defaults|seti))/;

/** Links to some of the built-in extensions, where it is known where they are. */
function fewerBuiltIns([, entry]: string[], folder: string) {
  if (!entry) return undefined;
  const all = path.join(entry, '../../../lib/vscode/extensions');
  fs.mkdirSync(folder);
  for (const name of fs.readdirSync(all))
    if (BUILT_INS.test(name)) fs.symlinkSync(path.join(all, name), path.join(folder, name));
  return folder;
}

function changeUserSettings(home: string, changes: Record<string, unknown>) {
  const file = path.join(home, 'data/User/settings.json');
  fs.writeFileSync(file, JSON.stringify({ ...JSON.parse(fs.readFileSync(file, 'utf8')), ...changes }));
}

/** Starts code-server with the packaged extension and a home of its own, and a browser that is signed in to it. */
export async function launch() {
  const command = findCodeServer();
  if (!command) throw new Error(`The editor tests need code-server. ${HOW_TO_GET_CODE_SERVER}`);
  const home = scratchFolder();
  const driver = new Driver();
  let browser, server;
  async function stop() {
    await browser?.close();
    await server?.stop();
    driver.close();
    // A terminal's shell still writes its history. Unlike `rmSync`, this lists the folder again at each try.
    await fs.promises.rm(home, { recursive: true, force: true, maxRetries: 10 });
  }
  try {
    server = await startCodeServer(command, {
      profile: home,
      vsix: VSIX,
      builtIns: fewerBuiltIns(command, path.join(home, 'built-in')),
      settings: TEST_SETTINGS,
      env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...(await driver.install(home)) },
    });
    browser = await launchBrowser();
    const page = await browser.newPage({
      viewport: { width: 1280, height: 720 },
      locale: 'en-US',
    });
    page.setDefaultTimeout(PATIENCE);
    await readMessagesDirectly(page);
    await skipPainting(page);
    await page.request.post(`${server.url}login`, { form: { password: server.password }, maxRedirects: 0 });
    /** Loads the workbench. `query` has `folder` or `workspace`. */
    async function visit(query: Record<string, string>, { untrusted }) {
      changeUserSettings(home, { 'security.workspace.trust.enabled': untrusted });
      await setReporting(page, true);
      await page.setExtraHTTPHeaders(UNCOMPRESSED);
      await Promise.all([
        driver.connect(),
        page.goto(`${server.url}?${new URLSearchParams(query)}`, { timeout: 3 * PATIENCE }),
      ]);
      await setReporting(page, false);
    }
    return { page, home, driver, visit, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
