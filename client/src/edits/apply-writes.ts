import * as vscode from 'vscode';
import { writeFile } from '../../../server/src/host/write';
import type { Written } from '../../../server/src/protocol';
import type { ServerConnection } from '../server-connection';
import { nameOf } from './files';
import { isApproved } from './preview';
import { Recording } from './recording';
import { reportChange, type Actions } from './report';

/**
 * Like `applyChange`, but writes the whole files that a dry run returned, such as a config or a template, straight to
 * the disk. Returns false if the user cancels.
 */
export async function applyWrites(
  server: ServerConnection,
  { writes = [] }: Written,
  { done, actions = {} }: { done: string; actions?: Actions },
): Promise<boolean> {
  if (writes.length === 0) {
    void vscode.window.showInformationMessage('Nothing was changed, as all of that is there already.');
    return false;
  }
  const recording = await Recording.start(
    server,
    writes.map(({ uri, text }) => ({ uri: vscode.Uri.parse(uri), plan: () => text })),
  );
  const unsaved = recording.files.find(({ before }) => before.isUnsaved);
  if (unsaved) throw new Error(`Nothing was changed. Save ${nameOf(unsaved.uri)} first, and try again.`);
  if (!(await isApproved(recording))) return false;
  await recording.make(() => {
    for (const { uri, plan, before } of recording.files)
      writeFile(uri.fsPath, plan(before.text), { name: nameOf(uri) });
  });
  reportChange(done, recording, actions);
  return true;
}
