import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { findChromium } from '../../../scripts/support/chromium.mjs';
import { findCodeServer, HOW_TO_GET_CODE_SERVER, startCodeServer } from '../../../scripts/support/code-server.mjs';
import { writeFiles } from '../../support/server';

/** How long one step may take on a busy machine. */
export const PATIENCE = 30_000;

/** No `editor.*` setting is among these: typing is tested as users have it. */
const TEST_SETTINGS = {
  'workbench.reduceMotion': 'on',
  'git.enabled': false,
  'files.autoSave': 'off',
  'files.hotExit': 'off',
  'remote.autoForwardPorts': false,
};

/** Those that Lens meets. The rest, such as the TypeScript server and forty grammars, only make each load slower. */
const BUILT_INS = /^(?:markdown-|json|git(?:-base)?$|emmet|python|javascript|references-view|theme-(?:defaults|seti))/;

/** Links to some of the built-in extensions, where it is known where they are. */
function fewerBuiltIns([, entry]: string[], folder: string) {
  if (!entry) return undefined;
  const all = path.join(entry, '../../../lib/vscode/extensions');
  fs.mkdirSync(folder);
  for (const name of fs.readdirSync(all))
    if (BUILT_INS.test(name)) fs.symlinkSync(path.join(all, name), path.join(folder, name));
  return folder;
}

/** For what tests do between their steps: the command palette takes longer to open than most steps do. */
export const KEYS = { emptyPicker: 'Control+Alt+F1', closeEditors: 'Control+Alt+F2', startOver: 'Control+Alt+F3' };

const CLOSE_EDITORS = ['workbench.action.closeQuickOpen', 'saveAll', 'workbench.action.closeAllGroups'];
const running = (key: string, ...commands) => ({
  key: key.replace('Control', 'ctrl'),
  command: 'runCommands',
  args: { commands },
});
const KEYBINDINGS = [
  running(KEYS.emptyPicker, { command: 'workbench.action.quickOpen', args: ':' }),
  running(KEYS.closeEditors, ...CLOSE_EDITORS),
  running(
    KEYS.startOver,
    'notifications.clearAll',
    'workbench.action.closePanel',
    'workbench.files.action.focusFilesExplorer',
    ...CLOSE_EDITORS,
  ),
];

export function scratchFolder() {
  return fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'lens-')));
}

/** Starts code-server with a home of its own, and a browser that is signed in to it and can reach nothing else. */
export async function launch({ vsix = undefined, env = {} }) {
  const command = findCodeServer();
  if (!command) throw new Error(`The editor tests need code-server. ${HOW_TO_GET_CODE_SERVER}`);
  const executablePath = findChromium();
  const home = scratchFolder();
  writeFiles(home, { 'data/User/keybindings.json': JSON.stringify(KEYBINDINGS) });
  const server = await startCodeServer(command, {
    profile: home,
    vsix,
    builtIns: fewerBuiltIns(command, path.join(home, 'built-in')),
    settings: TEST_SETTINGS,
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...env },
  });
  let browser;
  async function stop() {
    await browser?.close();
    await server.stop();
    // A terminal's shell still writes its history. Unlike `rmSync`, this lists the folder again at each try.
    await fs.promises.rm(home, { recursive: true, force: true, maxRetries: 10 });
  }
  try {
    const args = ['--disable-gpu', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
    browser = await chromium.launch({ executablePath, args });
    const page = await browser.newPage({
      viewport: { width: 1280, height: 800 },
      locale: 'en-US',
      // Compressing the workbench for loopback only takes time.
      extraHTTPHeaders: { 'accept-encoding': 'identity' },
    });
    page.setDefaultTimeout(PATIENCE);
    await page.request.post(`${server.url}login`, { form: { password: server.password }, maxRedirects: 0 });
    return {
      page,
      home,
      pid: server.pid,
      stop,
      /** Loads the workbench. `query` has `folder` or `workspace`; `payload` maps start-up options to paths. */
      async visit(query, payload = {}) {
        // With any other authority, the workbench takes the file to be outside the workspace.
        const remote = (file) => `vscode-remote://${new URL(server.url).host}${file}`;
        const pairs = Object.entries(payload).map(([key, file]) => [key, remote(file)]);
        await page.goto(`${server.url}?${new URLSearchParams({ ...query, payload: JSON.stringify(pairs) })}`);
      },
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
