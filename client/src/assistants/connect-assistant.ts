import { execFile } from 'node:child_process';
import os from 'node:os';
import { promisify } from 'node:util';
import * as vscode from 'vscode';
import { chooseFolder } from '../commands';
import { unlinked } from '../wording';
import { runtimeVariables, scriptOf, writeLaunchers } from './launchers';

const ASSISTANTS: (vscode.QuickPickItem & { id: string })[] = [
  { id: 'claude', label: 'Claude Code', description: '~/.claude.json' },
  { id: 'cursor', label: 'Cursor', description: '~/.cursor/mcp.json' },
  { id: 'opencode', label: 'opencode', description: '~/.config/opencode/opencode.json' },
  {
    id: 'vscode',
    label: 'VS Code',
    description: '.vscode/mcp.json',
    detail: "Not needed for this editor's own chat, which is connected already",
  },
];

/** Runs `terraphim-agent mcp install`, which knows the assistants' files. */
export async function connectAssistant(context: vscode.ExtensionContext): Promise<void> {
  const placeHolder = 'Give an assistant your glossary. All else in its config is kept.';
  const picked = await vscode.window.showQuickPick(ASSISTANTS, { title: 'Connect Assistant', placeHolder });
  const cwd = picked?.id === 'vscode' ? (await chooseFolder())?.fsPath : os.homedir();
  if (!picked || !cwd) return;
  writeLaunchers(context);
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [scriptOf(context, 'terraphim-agent'), 'mcp', 'install', picked.id, '--robot'],
    { cwd, env: { ...process.env, ...runtimeVariables(context) } },
  ).catch(({ stderr, message }: Error & { stderr?: string }) => {
    throw new Error(stderr?.trim().replace(/^Error: /, '') || message);
  });
  const { file, changed } = JSON.parse(stdout) as { file: string; changed: boolean };
  const message = changed
    ? `Added Terraphim to ${file}. Restart ${picked.label} to use it.`
    : `${picked.label} is connected already, in ${file}.`;
  if (await vscode.window.showInformationMessage(unlinked(message), 'Open File'))
    await vscode.window.showTextDocument(vscode.Uri.file(file));
}
