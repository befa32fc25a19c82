import os from 'node:os';
import * as vscode from 'vscode';
import { ConnectAssistantRequest, type AssistantId } from '../../../server/src/protocol';
import { chooseFolder } from '../commands';
import { applyWrites } from '../edits/apply-writes';
import type { ServerConnection } from '../server-connection';
import { unlinked } from '../wording';
import { launcherOf, writeLaunchers } from './launchers';

const ASSISTANTS: (vscode.QuickPickItem & { id: AssistantId })[] = [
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

/** Does what `terraphim-agent mcp install` does. */
export async function connectAssistant(context: vscode.ExtensionContext, server: ServerConnection): Promise<void> {
  const placeHolder = 'Give an assistant your glossary. The rest of its config is kept.';
  const picked = await vscode.window.showQuickPick(ASSISTANTS, { title: 'Connect Assistant', placeHolder });
  const folder = picked?.id === 'vscode' ? await chooseFolder() : vscode.Uri.file(os.homedir());
  if (!picked || !folder) return;
  writeLaunchers(context);
  const planned = await server.request(ConnectAssistantRequest, {
    assistant: picked.id,
    folder: folder.toString(),
    launcher: launcherOf(context, 'terraphim-agent'),
    isDryRun: true,
  });
  const file = vscode.Uri.parse(planned.uri);
  const open = (): unknown => vscode.window.showTextDocument(file);
  if (planned.writes?.length) {
    const done = `Added Terraphim to ${file.fsPath}. Restart ${picked.label} to use it. ${planned.advice ?? ''}`.trim();
    await applyWrites(server, planned, { done, actions: { 'Open File': open } });
    return;
  }
  const message = `${picked.label} is connected already, in ${file.fsPath}.`;
  if (await vscode.window.showInformationMessage(unlinked(message), 'Open File')) await open();
}
