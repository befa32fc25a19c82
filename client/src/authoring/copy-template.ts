import * as vscode from 'vscode';
import { SetUpRequest, type TemplateId } from '../../../server/src/protocol';
import { applyWrites } from '../edits/apply-writes';
import { nameOf } from '../edits/files';
import type { ServerConnection } from '../server-connection';
import { counted, literal } from '../wording';

/** Copies a template, reports it with an Undo button, and opens a concept. False if nothing was written. */
export async function copyTemplate(server: ServerConnection, folder: string, template: TemplateId): Promise<boolean> {
  const planned = await server.request(SetUpRequest, { folder, template, isDryRun: true });
  const written = planned.written.map((file) => vscode.Uri.parse(file));
  const kept = planned.kept.map((file) => vscode.Uri.parse(file));
  const what = written.length === 1 ? nameOf(written[0]!) : counted(written.length, 'file');
  const left = kept.length > 0 ? ` Kept ${counted(kept.length, 'file')} that you already had.` : '';
  const change = { done: `Wrote ${what}.${left}`, actions: { 'Show Files': () => listFiles(written, kept) } };
  if (!(await applyWrites(server, planned, change))) return false;
  // The first file is a concept, since a template lists its concepts before its checklists.
  await vscode.commands.executeCommand('revealInExplorer', written[0]);
  await vscode.window.showTextDocument(written[0]!, { preview: false });
  return true;
}

async function listFiles(written: vscode.Uri[], kept: vscode.Uri[]): Promise<void> {
  const items = Object.entries({ written, kept }).flatMap(([description, files]) =>
    files.map((uri) => ({ uri, description, label: literal(nameOf(uri)) })),
  );
  const picked = await vscode.window.showQuickPick(items, { placeHolder: 'Open a file' });
  if (picked) await vscode.window.showTextDocument(picked.uri);
}
