/**
 * The files that a move edits, with their text before and after the edit. A file that has neither text is left alone.
 */
import * as vscode from 'vscode';
import { withEdits } from '../edits/planned-edits';

export type Side = 'before' | 'after';

export interface EditedFile {
  uri: vscode.Uri;
  /** Undefined if the edit creates it. */
  before?: string;
  after: string;
  /** Whether it held unsaved work of the user's. */
  wasDirty: boolean;
}

/** Call it before the edit is made. */
export function editedFilesOf(edit: vscode.WorkspaceEdit | null | undefined): Promise<EditedFile[]> {
  return Promise.all(
    (edit?.entries() ?? []).map(async ([uri, edits]): Promise<EditedFile> => {
      const document = await opened(uri);
      if (!document) return { uri, after: edits.map(({ newText }) => newText).join(''), wasDirty: false };
      const before = document.getText();
      return { uri, before, after: withEdits(before, edits), wasDirty: document.isDirty };
    }),
  );
}

/**
 * Saves the file if it holds the text of that `side` and nothing else unsaved. A config is saved even if the user has
 * turned off saving after a refactoring, since it has no effect until then.
 */
export async function saveIfAt(uri: vscode.Uri, file: EditedFile, side: Side): Promise<void> {
  const document = vscode.workspace.textDocuments.find((one) => one.uri.toString() === uri.toString());
  const isWanted = uri.path.endsWith('.json') || vscode.workspace.getConfiguration('files.refactoring').get('autoSave');
  if (document?.isDirty && isWanted && !file.wasDirty && has(document, file[side])) await document.save();
}

/** Gives the file the text of `side`, if it still holds the text of the other side. */
export async function restore(uri: vscode.Uri, file: EditedFile, side: Side): Promise<void> {
  const [wanted, other] = side === 'before' ? [file.before, file.after] : [file.after, file.before];
  const document = await opened(uri);
  const edit = new vscode.WorkspaceEdit();
  if (!document && other === undefined)
    edit.createFile(uri, { contents: Buffer.from(file.after), ignoreIfExists: true });
  else if (document && wanted === undefined && (has(document, other) || has(document, '')))
    edit.deleteFile(uri, { ignoreIfNotExists: true });
  else if (!document || wanted === undefined || !has(document, other)) return;
  else edit.replace(uri, new vscode.Range(0, 0, document.lineCount, 0), wanted);
  await vscode.workspace.applyEdit(edit);
}

/** Undefined if there is no such file. */
function opened(uri: vscode.Uri): Thenable<vscode.TextDocument | undefined> {
  return vscode.workspace.fs.stat(uri).then(
    () => vscode.workspace.openTextDocument(uri),
    () => undefined,
  );
}

/** Compares without line endings, since the editor converts inserted text to the document's own. */
function has(document: vscode.TextDocument, text: string | undefined): boolean {
  return document.getText().replaceAll('\r\n', '\n') === text?.replaceAll('\r\n', '\n');
}
