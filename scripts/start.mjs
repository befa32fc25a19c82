// npm start: installs, builds, and opens examples/ in an editor that has the extension.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { findCodeServer, HOW_TO_GET_CODE_SERVER, startCodeServer } from './support/code-server.mjs';
import { findProgram, installPackages, messageOf, npm, ROOT, run, VSIX } from './support/programs.mjs';

const EXAMPLES = path.join(ROOT, 'examples');
const DESKTOP_ARGS = ['--new-window', `--extensionDevelopmentPath=${ROOT}`, EXAMPLES, path.join(EXAMPLES, 'README.md')];
const HAS_SCREEN = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

try {
  installPackages();
  npm('run', '--silent', 'package');
  await openEditor();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}

/** @returns {Promise<void>} */
async function openEditor() {
  const onMac = '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code';
  const desktop = HAS_SCREEN ? findProgram('code', 'code-insiders', 'codium', onMac) : undefined;
  if (desktop) return run(desktop, DESKTOP_ARGS);
  const codeServer = findCodeServer();
  return codeServer ? serve(codeServer) : openDownloaded();
}

/**
 * @param {[string, ...string[]]} command
 * @returns {Promise<void>}
 */
async function serve(command) {
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), 'terraphim-lens-'));
  try {
    const stopped = new Promise((resolve) => ['SIGINT', 'SIGTERM', 'SIGHUP'].map((name) => process.on(name, resolve)));
    const options = { profile, vsix: VSIX, folder: EXAMPLES, settings: { 'workbench.startupEditor': 'readme' } };
    const { url, password, exited, stop } = await startCodeServer(command, options);
    console.log(`\nTerraphim Lens is running on examples/. Ctrl+C stops it.\n`);
    console.log(`  Open      ${url}\n  Password  ${password}\n\nIts README.md is a short tour.\n`);
    const signal = await Promise.race([stopped, exited.then(() => undefined)]);
    await stop();
    if (!signal) throw new Error('code-server has stopped.');
  } finally {
    fs.rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** @returns {Promise<void>} */
async function openDownloaded() {
  const advice = `Install VS Code so that \`code\` is on PATH, or get code-server. ${HOW_TO_GET_CODE_SERVER}`;
  if (!HAS_SCREEN) throw new Error(`There is no display for VS Code, and no code-server. ${HOW_TO_GET_CODE_SERVER}`);
  const { downloadAndUnzipVSCode } = await import('@vscode/test-electron');
  const program = await downloadAndUnzipVSCode().catch((/** @type {unknown} */ error) => {
    throw new Error(`No editor was found, and VS Code could not be downloaded (${messageOf(error)}). ${advice}`);
  });
  // An unpacked download lacks the set-up that the Linux sandbox needs.
  const sandbox = process.platform === 'linux' ? ['--no-sandbox'] : [];
  run(program, [...sandbox, `--user-data-dir=${path.join(ROOT, '.vscode-test/profile')}`, ...DESKTOP_ARGS]);
}
