import * as vscode from 'vscode';
import type { WorkspaceEdit } from 'vscode-languageclient';
import type { ServerConnection } from '../server-connection';
import { listed } from '../wording';
import { isReadOnly, nameOf, save, stateOf } from './files';
import { countKept, editsByFile, needsConfirmation, withEdits } from './planned-edits';
import { isApproved } from './preview';
import { Recording } from './recording';
import { confirm, reportChange, type Actions } from './report';

/** What was applied, which is less than was planned if the user unticked some. */
export interface Kept {
  edits: number;
  files: number;
}

export interface Change {
  /** The sentence that reports it: "Created Invoice in kg/invoice.md." */
  done: string | ((kept: Kept) => string);
  actions?: Actions;
  /** Whether the user has just picked these edits from a list, and so needs no second look. */
  isReviewed?: boolean;
  /** For an edit of only the document that has the focus. Like typing, it is not saved, and the undo key takes it back. */
  isLikeTyping?: boolean;
}

/**
 * Previews an edit if it is large, applies it, saves its files so that every tool reads the change, and reports it with
 * an Undo button. A file with unsaved work is not saved. Edits whose annotation needs confirmation go to VS Code's
 * preview unticked. False if it was called off; throws, with all taken back, if it failed.
 */
export async function applyChange(server: ServerConnection, planned: WorkspaceEdit, change: Change): Promise<boolean> {
  const { done, actions, isReviewed, isLikeTyping } = change;
  const byFile = editsByFile(planned);
  const [uris, edits] = [[...byFile.keys()].map((uri) => vscode.Uri.parse(uri)), [...byFile.values()]];
  const readOnly = isLikeTyping ? [] : uris.filter(isReadOnly).map(nameOf);
  if (readOnly.length > 0) throw new Error(`Nothing was changed. Make ${listed(readOnly)} writable, and try again.`);

  const recording = await Recording.start(
    server,
    uris.map((uri, index) => ({ uri, plan: (text) => withEdits(text, edits[index]!) })),
  );
  const hasTickBoxes = needsConfirmation(planned);
  if (!hasTickBoxes && !(await isApproved(recording, isReviewed))) return false;

  const edit = await server.fromProtocol.asWorkspaceEdit(planned);
  const kept: Kept = { edits: edits.flat().length, files: uris.length };
  // What differs after a refusal there is the user's own work during the preview, and not ours to take back.
  if (hasTickBoxes && !(await vscode.workspace.applyEdit(edit))) return false;
  await recording.make(async () => {
    // A refactoring is saved before its files get a tab each, but so would the user's unsaved work be.
    const isRefactoring = !recording.files.some(({ before }) => before.isUnsaved);
    if (!hasTickBoxes && !(await vscode.workspace.applyEdit(edit, { isRefactoring })))
      throw new Error('VS Code refused the edit, as it does if a file changes or goes meanwhile.');
    const changed = await recording.update();
    if (hasTickBoxes) {
      const counts = await Promise.all(
        changed.map(async ({ uri, before }) =>
          countKept(before.text, edits[uris.indexOf(uri)]!, (await stateOf(uri)).text),
        ),
      );
      Object.assign(kept, {
        edits: counts.reduce((sum, count) => sum + count, 0),
        files: counts.filter((count) => count > 0).length,
      });
    }
    if (!isLikeTyping) await saveAll(changed.filter(({ before, after }) => after.isUnsaved && !before.isUnsaved));
  });
  if (recording.changed.length === 0) {
    confirm('Nothing was changed.');
    return false;
  }

  const message = typeof done === 'string' ? done : done(kept);
  if (isLikeTyping) confirm(message);
  else reportChange(message, recording, actions);
  return true;
}

/** Waits for all, even if one fails, so that none is still being written when the change is taken back. */
async function saveAll(files: { uri: vscode.Uri }[]): Promise<void> {
  const saves = files.map(({ uri }) => save(uri));
  await Promise.allSettled(saves);
  await Promise.all(saves);
}
