import { lstatSync, mkdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as vscode from 'vscode';
import { missingFoldersAbove, removeEmptyFolders } from '../edits/folders';
import { offerUndo } from '../edits/report';
import { BINS, IS_WINDOWS, launcherFolder, launcherOf, writeLaunchers } from './launchers';

export function installCommandLine(context: vscode.ExtensionContext): void {
  const folder = IS_WINDOWS ? launcherFolder(context) : path.join(os.homedir(), '.local', 'bin');
  const undo = undoOfInstall(context, folder);
  writeLaunchers(context);
  // The editor keeps this across restarts. It comes last, so a copy from npm still wins.
  context.environmentVariableCollection.append('PATH', path.delimiter + launcherFolder(context));
  const taken = IS_WINDOWS
    ? []
    : BINS.filter((bin) => !link(launcherOf(context, bin), path.join(folder, bin), context));
  const isOnPath = process.env.PATH?.split(path.delimiter).some((entry) => path.relative(entry, folder) === '');
  const message = [
    'terraphim-agent is ready in new terminals of this editor.',
    isOnPath ? `Other terminals find it in ${folder}.` : `For other terminals, add ${folder} to your PATH.`,
    ...(taken.length > 0 ? [`That folder has another ${taken.join(' and ')}, which was left as it is.`] : []),
  ].join(' ');
  offerUndo(message, undo, { 'Open Terminal': openTerminal });
}

function openTerminal(): void {
  const terminal = vscode.window.createTerminal();
  terminal.sendText('terraphim-agent --help');
  terminal.show();
}

/** Notes how things are before the installation. The launchers will stay, as a connected assistant may use them. */
function undoOfInstall(context: vscode.ExtensionContext, folder: string): () => string[] {
  const wasOnPath = context.environmentVariableCollection.get('PATH') !== undefined;
  const links = BINS.map((bin) => ({ bin, at: path.join(folder, bin), earlier: targetOf(path.join(folder, bin)) }));
  const newFolders = missingFoldersAbove(links.map(({ at }) => at));
  return () => {
    if (!wasOnPath) context.environmentVariableCollection.delete('PATH');
    for (const { bin, at, earlier } of links) {
      if (targetOf(at) !== launcherOf(context, bin)) continue;
      rmSync(at);
      if (earlier) symlinkSync(earlier, at);
    }
    removeEmptyFolders(newFolders);
    return [];
  };
}

function targetOf(link: string): string | undefined {
  return lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(link) : undefined;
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
