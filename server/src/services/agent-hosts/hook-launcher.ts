/**
 * The script in the home folder that the hook's command lines try first. It holds this machine's paths, so that the
 * hosts' settings need not, and so that the hook works in a host whose PATH has neither Lens nor Node.
 */
import { spawnSync } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';
import { ownCommand } from '../../host/own-command';
import { resolvePath } from '../../host/paths';
import { editFile } from '../../host/write';
import { LAUNCHER, shWord } from './hook-lines';

const MARK = 'Written by `terraphim-agent hook install`. If these paths are gone, the Lens on the PATH is used.';

export function writeHookLauncher(): void {
  const file = resolvePath(os.homedir(), LAUNCHER);
  // Windows needs both, since Claude Code runs its hooks in Git Bash if there is one.
  editFile(file, () => shLauncher(ownCommand()), { mode: 0o755 });
  if (process.platform === 'win32') editFile(`${file}.cmd`, () => batchLauncher(ownCommand()));
}

/** Whether the launcher is there and leads to a Lens. */
export function hookLauncherWorks(): boolean {
  const { dir: cwd, base } = path.parse(resolvePath(os.homedir(), LAUNCHER));
  const line = process.platform === 'win32' ? `.\\${base}.cmd --version` : `./${base} --version`;
  return Boolean(spawnSync(line, { cwd, shell: true, encoding: 'utf8', windowsHide: true }).stdout);
}

export function shLauncher(own: string[]): string {
  // Git Bash would mangle the quotes of a batch file's arguments. The extension keeps an sh script beside its own.
  const words = own.map((word) => shWord(word.replace(/\.cmd$/, '')));
  return [
    '#!/bin/sh',
    `# ${MARK}`,
    `${words.map((word) => `[ -f ${word} ]`).join(' && ')} && exec ${words.join(' ')} "$@"`,
    'command -v terraphim-agent >/dev/null && exec terraphim-agent "$@"',
    '',
  ].join('\n');
}

export function batchLauncher(own: string[]): string {
  const words = own.map((word) => `"${path.win32.normalize(word).replaceAll('%', '%%')}"`);
  return [
    '@echo off',
    `rem ${MARK}`,
    'setlocal DisableDelayedExpansion',
    // The file is UTF-8, which matters only in a path such as C:\Users\Zoë.
    ...(/[^ -~]/.test(own.join('')) ? ['chcp 65001 >nul <nul'] : []),
    ...words.map((word) => `if not exist ${word} goto search`),
    `${words.join(' ')} %*`,
    'exit /b',
    ':search',
    // Otherwise cmd would look in the project's folder before the PATH.
    'set NoDefaultCurrentDirectoryInExePath=1',
    'terraphim-agent %* 2>nul',
    '',
  ].join('\r\n');
}
