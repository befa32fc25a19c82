import * as vscode from 'vscode';
import { counted, literal, unlinked } from '../wording';

interface Outcome {
  written: string[];
  /** The files that were there already, and were left alone. */
  kept: string[];
}

/** Opens one of the new files, and says how many there are, with the whole list a click away. */
export async function reportFiles({ written, kept }: Outcome): Promise<void> {
  const shown = written.findLast((file) => file.endsWith('.md')) ?? written[0];
  if (shown) await vscode.commands.executeCommand('revealInExplorer', vscode.Uri.parse(shown));
  if (shown) await vscode.window.showTextDocument(vscode.Uri.parse(shown));
  const left = kept.length > 0 ? ` Kept ${counted(kept.length, 'file')} that you already had.` : '';
  const what =
    written.length === 1
      ? unlinked(vscode.workspace.asRelativePath(vscode.Uri.parse(shown!)))
      : counted(written.length, 'file');
  void vscode.window
    .showInformationMessage(`Wrote ${what}.${left}`, 'Show Files')
    .then((choice) => choice && listFiles({ written, kept }));
}

async function listFiles({ written, kept }: Outcome): Promise<void> {
  const items = [...written.map((file) => itemOf(file, 'written')), ...kept.map((file) => itemOf(file, 'kept'))];
  const picked = await vscode.window.showQuickPick(items, { placeHolder: 'Open a file' });
  if (picked) await vscode.window.showTextDocument(picked.uri);
}

function itemOf(file: string, description: string): vscode.QuickPickItem & { uri: vscode.Uri } {
  const uri = vscode.Uri.parse(file);
  return { uri, description, label: literal(vscode.workspace.asRelativePath(uri)) };
}
