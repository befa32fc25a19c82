// code-server is VS Code served to a browser. The UI tests use it, as does `npm start` without a desktop editor.
import { spawn } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { condaPackage, findProgram, run } from './programs.mjs';

// Pinned, because the tests rely on the workbench's markup.
const VERSION = '4.114.0';

/** No welcome page, chat panel or trust dialog. */
const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.enableExperiments': false,
  'chat.disableAIFeatures': true,
  'security.workspace.trust.enabled': false,
  'telemetry.telemetryLevel': 'off',
  'extensions.ignoreRecommendations': true,
  'git.openRepositoryInParentFolders': 'never',
};

export const HOW_TO_GET_CODE_SERVER =
  process.platform === 'win32'
    ? 'code-server has no Windows build: use WSL.'
    : `Put micromamba on PATH, which installs it from conda-forge, or run \`npm install -g code-server@${VERSION}\`.`;

/**
 * The command that starts code-server. Installs it first if it can.
 * @returns {[string, ...string[]] | undefined}
 */
export function findCodeServer() {
  if (process.platform === 'win32') return undefined;
  const prefix = condaPackage('code-server', VERSION);
  // conda's own launcher takes whichever Node is on PATH, and splits arguments at spaces.
  if (prefix) return [path.join(prefix, 'bin/node'), path.join(prefix, 'share/code-server/out/node/entry.js')];
  const installed = findProgram('code-server');
  return installed ? [installed] : undefined;
}

/**
 * Starts code-server on a free loopback port, behind a new password.
 * @param {[string, ...string[]]} command
 * @param {object} options
 * @param {string} options.profile An empty folder for its settings and extensions.
 * @param {Record<string, unknown>} [options.settings]
 * @param {string} [options.vsix]
 * @param {string} [options.folder] What the bare URL opens.
 * @param {string} [options.builtIns] A folder to use in place of its built-in extensions.
 * @param {NodeJS.ProcessEnv} [options.env]
 * @returns {Promise<{ url: string, password: string, pid: number, exited: Promise<unknown>, stop: () => Promise<void> }>}
 */
export async function startCodeServer(
  [program, ...entry],
  { profile, settings, vsix, folder, builtIns, env = process.env },
) {
  const password = randomBytes(16).toString('hex');
  const [config, data] = [path.join(profile, 'config.yaml'), path.join(profile, 'data')];
  fs.mkdirSync(path.join(data, 'User'), { recursive: true });
  fs.writeFileSync(path.join(data, 'User/settings.json'), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
  const hash = createHash('sha256').update(password).digest('hex');
  fs.writeFileSync(config, `auth: password\nhashed-password: "${hash}"\n`, { mode: 0o600 });

  const paths = ['--config', config, '--user-data-dir', data, '--extensions-dir', path.join(profile, 'extensions')];
  if (builtIns) paths.push('--builtin-extensions-dir', builtIns);
  // These variables would override the address and the password.
  const overrides = { PORT: undefined, CODE_SERVER_HOST: undefined, PASSWORD: undefined, HASHED_PASSWORD: undefined };
  const childEnv = { ...env, ...overrides, VSCODE_IPC_HOOK_CLI: undefined, EXTENSIONS_GALLERY: '{}' };
  if (vsix) run(program, [...entry, ...paths, '--install-extension', vsix], { env: childEnv, stdio: 'ignore' });

  const off = ['telemetry', 'update-check', 'getting-started-override', 'proxy'].map((name) => `--disable-${name}`);
  const args = [...entry, ...paths, ...off, '--bind-addr', '127.0.0.1:0', ...(folder ? [folder] : [])];
  // A process group of its own, so that its extension hosts and language servers end with it.
  const child = spawn(program, args, { env: childEnv, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  await once(child, 'spawn');
  const pid = Number(child.pid);
  const exited = once(child, 'exit');
  const kill = () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-pid, 'SIGKILL');
  };
  process.once('exit', kill);

  let log = '';
  const url = await new Promise((resolve, reject) => {
    /** @param {Buffer} chunk */
    const read = (chunk) => {
      log += chunk;
      const address = /listening on (http:\S+)/.exec(log)?.[1];
      if (address) resolve(address);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    void exited.then(() => reject(new Error(`code-server did not start:\n${log}`)));
  });
  const stop = async () => {
    process.off('exit', kill);
    kill();
    await exited;
  };
  return { url, password, pid, exited, stop };
}
