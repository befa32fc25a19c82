// Runs and finds programs. Imports nothing but Node, since it is used before the packages are installed.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '../..');
export const VSIX = path.join(ROOT, 'terraphim-lens.vsix');

/**
 * The first of `names` that is on PATH, or that is the path of a file.
 * @param {...string} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) =>
      path.isAbsolute(name) ? [name] : folders.flatMap((folder) => endings.map((end) => path.join(folder, name + end))),
    )
    .find((file) => fs.existsSync(file) && fs.statSync(file).isFile());
}

/**
 * Runs a program to its end, showing its output, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(program, args, options = {}) {
  /** @type {import('node:child_process').SpawnSyncOptions} */
  const settings = { cwd: ROOT, stdio: 'inherit', ...options };
  // Windows starts a .cmd file only through its shell.
  const { status, error } = program.endsWith('.cmd')
    ? spawnSync([program, ...args].map((word) => `"${word}"`).join(' '), { ...settings, shell: true })
    : spawnSync(program, args, settings);
  if (status !== 0) {
    throw new Error(`\`${[path.basename(program), ...args].join(' ')}\` failed${error ? `: ${error.message}` : '.'}`);
  }
}

/**
 * @param {...string} args
 * @returns {void}
 */
export function npm(...args) {
  run(findProgram('npm') ?? 'npm', args);
}

/**
 * The folder that holds a program from conda-forge. Installs it first, if micromamba is on PATH.
 * @param {string} name
 * @param {string} version
 * @param {string} [cache] Where such folders are kept.
 * @returns {string | undefined}
 */
export function condaPackage(name, version, cache = path.join(os.homedir(), '.cache')) {
  const prefix = path.join(cache, 'terraphim-lens', `${name}-${version}`);
  // This marker is written last, so that an interrupted installation is not taken for a finished one.
  const done = path.join(prefix, 'installed');
  if (fs.existsSync(done)) return prefix;
  const micromamba = findProgram('micromamba');
  if (!micromamba) return undefined;
  console.log(`Installing ${name} ${version} in ${prefix}`);
  fs.rmSync(prefix, { recursive: true, force: true });
  const source = ['--override-channels', '--channel', 'conda-forge'];
  try {
    run(micromamba, ['create', '--yes', '--quiet', '--prefix', prefix, ...source, `${name}=${version}`]);
    fs.writeFileSync(done, '');
    return prefix;
  } catch {
    // micromamba has already printed the reason.
    return undefined;
  }
}

/**
 * Installs the packages, unless every one is there in the lockfile's version.
 * @returns {void}
 */
export function installPackages() {
  const installed = lockedPackages('node_modules/.package-lock.json');
  const lacking = Object.entries(lockedPackages('package-lock.json')).some(
    ([name, { version, optional }]) => name !== '' && !optional && installed[name]?.version !== version,
  );
  if (lacking) npm('ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error');
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function lockedPackages(lockfile) {
  const file = path.join(ROOT, lockfile);
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')).packages : {};
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
