import * as vscode from 'vscode';
import type { TextEdit, WorkspaceEdit } from 'vscode-languageclient';
import type { ServerConnection } from '../server-connection';
import { listed } from '../wording';
import { isReadOnly, nameOf, remove, save, stateOf } from './files';
import { editsByFile, keptEdits, needsConfirmation, split, withEdits } from './planned-edits';
import { isApproved } from './preview';
import { Recording } from './recording';
import { confirm, reportChange, type Actions } from './report';
import { currentVersions, firstEdited, type Versions } from './versions';

/** The edits that were applied, which are fewer than were planned if the user unticked some. */
export interface Kept {
  edits: number;
  files: number;
  /** The applied edits, in one list for each changed file. */
  byFile: TextEdit[][];
}

export interface Change {
  /** The sentence that reports it: "Created Invoice in kg/invoice.md." */
  done: string | ((kept: Kept) => string);
  actions?: Actions;
  /** Whether the user has just picked these edits from a list, and so needs no second look. */
  isReviewed?: boolean;
  /** Whether each edit gets a tick box, even if none of them needs confirmation. */
  offersChoice?: boolean;
  /**
   * Set for an edit of only the focused document. As with typing, the file is not saved and the undo key reverts it.
   */
  isLikeTyping?: boolean;
  /**
   * The documents' versions when planning began. Give them if planning is slow enough for the user to type meanwhile.
   */
  plannedFor?: Versions;
}

/**
 * Previews an edit if it is large, applies it, saves its files so that every tool reads the change, and reports it with
 * an Undo button. A file with unsaved work is not saved. Edits whose annotation needs confirmation go to VS Code's
 * preview unticked. Returns false if the user cancels. If it fails, it reverts everything and throws.
 */
export async function applyChange(server: ServerConnection, planned: WorkspaceEdit, change: Change): Promise<boolean> {
  const { done, actions, isLikeTyping, plannedFor = currentVersions() } = change;
  const byFile = editsByFile(planned);
  const [uris, edits] = [[...byFile.keys()].map((uri) => vscode.Uri.parse(uri)), [...byFile.values()]];
  const readOnly = isLikeTyping ? [] : uris.filter(isReadOnly).map(nameOf);
  if (readOnly.length > 0) throw new Error(`Nothing was changed. Make ${listed(readOnly)} writable, and try again.`);

  const recording = await Recording.start(
    server,
    uris.map((uri, index) => ({ uri, plan: (text) => withEdits(text, edits[index]!) })),
  );
  const existing = change.offersChoice ? recording.files.find(({ before }) => before.bytes)?.uri : undefined;
  const hasTickBoxes = needsConfirmation(planned) || existing !== undefined;
  if (!hasTickBoxes && !(await isApproved(recording, change))) return false;

  let kept = edits;
  const edited = firstEdited(uris, plannedFor);
  if (edited) throw editedMeanwhile(edited);
  // This is outside `recording.make`: if the preview is cancelled, any difference is the user's work and must stay.
  if (hasTickBoxes && !(await applyWithTickBoxes(server, planned, existing))) return false;
  const rest = hasTickBoxes ? {} : await applyToActiveEditor(server, planned);
  await recording.make(async () => {
    await applyToFiles(server, rest, recording, plannedFor);
    if (hasTickBoxes) await removeUnfilled(recording);
    const changed = await recording.update();
    if (hasTickBoxes) {
      const inFiles = await Promise.all(
        changed.map(async ({ uri, before }) =>
          keptEdits(before.text, edits[uris.indexOf(uri)]!, (await stateOf(uri)).text),
        ),
      );
      kept = inFiles.filter((inFile) => inFile.length > 0);
    }
    if (!isLikeTyping) await saveAll(changed.filter(({ before, after }) => after.isUnsaved && !before.isUnsaved));
  });
  if (recording.changed.length === 0) {
    confirm('Nothing was changed.');
    return false;
  }

  const message =
    typeof done === 'string' ? done : done({ edits: kept.flat().length, files: kept.length, byFile: kept });
  if (isLikeTyping) confirm(message);
  else reportChange(message, recording, actions);
  return true;
}

/**
 * Applies an edit through VS Code's preview with tick boxes. That appears only if some part of the edit needs
 * confirmation, and such a part starts unticked. So we add a part that does nothing and gets no box: creating a file
 * that is already `existing`.
 */
async function applyWithTickBoxes(
  server: ServerConnection,
  planned: WorkspaceEdit,
  existing: vscode.Uri | undefined,
): Promise<boolean> {
  const edit = await server.fromProtocol.asWorkspaceEdit(planned);
  if (existing && !needsConfirmation(planned))
    edit.createFile(existing, { ignoreIfExists: true }, { label: 'Preview', needsConfirmation: true });
  return vscode.workspace.applyEdit(edit);
}

/**
 * Removes new files that stayed empty. A new file and its text have a box each, so the user can untick only the text.
 */
async function removeUnfilled(recording: Recording): Promise<void> {
  for (const { uri, before, after } of await recording.update())
    if (!before.bytes && after.bytes && after.text === '') await remove(uri);
  recording.removeEmptyFolders();
}

/**
 * Applies the active editor's edits and returns the rest. A workspace edit loads all its files first, and so misses
 * what is typed meanwhile. The editor's own `edit` checks the version and changes the text in one step.
 */
async function applyToActiveEditor(server: ServerConnection, planned: WorkspaceEdit): Promise<WorkspaceEdit> {
  const editor = vscode.window.activeTextEditor;
  const [own, rest] = split(planned, (uri) => vscode.Uri.parse(uri).toString() === editor?.document.uri.toString());
  const edits = [...editsByFile(own).values()].flat();
  if (!editor || edits.length === 0) return planned;
  const isMade = await editor.edit((builder) => {
    for (const { range, newText } of edits) builder.replace(server.fromProtocol.asRange(range), newText);
  });
  if (!isMade) throw editedMeanwhile(editor.document.uri);
  return rest;
}

/**
 * Applies the edit in two parts. Files with no unsaved work are edited as a refactoring, which VS Code saves without
 * opening a tab for each. Files with unsaved work get a plain edit first, so that the work is not saved with it.
 */
async function applyToFiles(
  server: ServerConnection,
  planned: WorkspaceEdit,
  recording: Recording,
  plannedFor: Versions,
): Promise<void> {
  const unsaved = new Set(recording.files.flatMap(({ uri, before }) => (before.isUnsaved ? uri.toString() : [])));
  for (const part of split(planned, (uri) => unsaved.has(vscode.Uri.parse(uri).toString()))) {
    const uris = [...editsByFile(part).keys()].map((uri) => vscode.Uri.parse(uri));
    if (uris.length === 0) continue;
    const edit = await server.fromProtocol.asWorkspaceEdit(part);
    const isRefactoring = !uris.some((uri) => unsaved.has(uri.toString()));
    if (firstEdited(uris, plannedFor) || !(await vscode.workspace.applyEdit(edit, { isRefactoring })))
      throw new Error('VS Code refused the edit, perhaps because a file was just changed or deleted.');
  }
}

function editedMeanwhile(uri: vscode.Uri): Error {
  return new Error(`Nothing was changed, as ${nameOf(uri)} was edited meanwhile. Try again.`);
}

/** Waits for every save even if one fails, so that no file is still being written when the change is reverted. */
async function saveAll(files: { uri: vscode.Uri }[]): Promise<void> {
  const saves = files.map(({ uri }) => save(uri));
  await Promise.allSettled(saves);
  await Promise.all(saves);
}
