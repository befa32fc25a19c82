/**
 * The extension's folder and the editor's program both move with an update. The launchers are in the extension's
 * storage, which does not, and are pointed anew each time that the extension starts.
 */
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type * as vscode from 'vscode';
import { writeFile } from '../../../server/src/host/write';
import { ripgrepPath } from '../server-process';
import { batchFile, shellScript } from './launcher-script';

export const BINS = ['terraphim-agent', 'terraphim-grep', 'terraphim_mcp_server'] as const;

type Bin = (typeof BINS)[number];

export const IS_WINDOWS = process.platform === 'win32';

export function launcherFolder(context: vscode.ExtensionContext): string {
  return path.join(context.globalStorageUri.fsPath, 'bin');
}

export function launcherOf(context: vscode.ExtensionContext, bin: Bin): string {
  return path.join(launcherFolder(context), IS_WINDOWS ? `${bin}.cmd` : bin);
}

export function scriptOf(context: vscode.ExtensionContext, bin: Bin): string {
  return context.asAbsolutePath((context.extension.packageJSON as { bin: Record<Bin, string> }).bin[bin]);
}

/** With these the editor's program runs our scripts, on a machine that has neither Node nor ripgrep. */
export function runtimeVariables(context: vscode.ExtensionContext): Record<string, string> {
  const ripgrep = ripgrepPath();
  return {
    ELECTRON_RUN_AS_NODE: '1',
    TERRAPHIM_LAUNCHER: launcherOf(context, 'terraphim-agent'),
    ...(ripgrep && { TERRAPHIM_RIPGREP: ripgrep }),
  };
}

export function writeLaunchers(context: vscode.ExtensionContext): void {
  for (const bin of BINS) {
    const launch = { runtime: process.execPath, script: scriptOf(context, bin), variables: runtimeVariables(context) };
    // On Windows the sh script is for Git Bash, in which Claude Code runs its hooks.
    writeIfChanged(path.join(launcherFolder(context), bin), shellScript(launch));
    if (IS_WINDOWS) writeIfChanged(launcherOf(context, bin), batchFile(launch));
  }
}

function writeIfChanged(file: string, text: string): void {
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFile(file, text, { mode: 0o755 });
}

/** Nothing is written for someone who never asked for a launcher. */
export function renewLaunchers(context: vscode.ExtensionContext): void {
  if (existsSync(launcherFolder(context))) writeLaunchers(context);
}
