import { lstatSync, mkdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as vscode from 'vscode';
import { unlinked } from '../wording';
import { BINS, IS_WINDOWS, launcherFolder, launcherOf, writeLaunchers } from './launchers';

export async function installCommandLine(context: vscode.ExtensionContext): Promise<void> {
  writeLaunchers(context);
  // The editor keeps this across restarts. It comes last, so a copy from npm still wins.
  context.environmentVariableCollection.append('PATH', path.delimiter + launcherFolder(context));
  const folder = IS_WINDOWS ? launcherFolder(context) : path.join(os.homedir(), '.local', 'bin');
  const taken = IS_WINDOWS
    ? []
    : BINS.filter((bin) => !link(launcherOf(context, bin), path.join(folder, bin), context));
  const isOnPath = process.env.PATH?.split(path.delimiter).some((entry) => path.relative(entry, folder) === '');
  const message = [
    'terraphim-agent is ready in new terminals of this editor.',
    isOnPath ? `Other terminals find it in ${folder}.` : `For other terminals, add ${folder} to your PATH.`,
    ...(taken.length > 0 ? [`That folder has another ${taken.join(' and ')}, which was left as it is.`] : []),
  ].join(' ');
  if (await vscode.window.showInformationMessage(unlinked(message), 'Open Terminal')) {
    const terminal = vscode.window.createTerminal();
    terminal.sendText('terraphim-agent --help');
    terminal.show();
  }
}

/** Replaces nothing but a link of ours, which may be from another editor. */
function link(launcher: string, at: string, { extension }: vscode.ExtensionContext): boolean {
  const stats = lstatSync(at, { throwIfNoEntry: false });
  if (stats && !(stats.isSymbolicLink() && readlinkSync(at).includes(extension.id))) return false;
  mkdirSync(path.dirname(at), { recursive: true });
  rmSync(at, { force: true });
  symlinkSync(launcher, at);
  return true;
}
