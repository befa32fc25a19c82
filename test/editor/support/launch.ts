import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { findChromium } from '../../../scripts/support/chromium.mjs';
import { findCodeServer, HOW_TO_GET_CODE_SERVER, startCodeServer } from '../../../scripts/support/code-server.mjs';

/** How long one step may take on a busy machine. */
export const PATIENCE = 30_000;

/** No `editor.*` setting is among these: typing is tested as users have it. */
const TEST_SETTINGS = {
  'workbench.reduceMotion': 'on',
  'git.enabled': false,
  'files.autoSave': 'off',
  'files.hotExit': 'off',
};

export function scratchFolder() {
  return fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'lens-')));
}

/** Starts code-server with a home of its own, and a browser that is signed in to it and can reach nothing else. */
export async function launch({ vsix = undefined, settings = {}, env = {}, ...screen }) {
  const command = findCodeServer();
  if (!command) throw new Error(`The editor tests need code-server. ${HOW_TO_GET_CODE_SERVER}`);
  const executablePath = findChromium();
  const home = scratchFolder();
  const server = await startCodeServer(command, {
    profile: home,
    vsix,
    settings: { ...TEST_SETTINGS, ...settings },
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
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: 'en-US', ...screen });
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
