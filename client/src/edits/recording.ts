import type * as vscode from 'vscode';
import { DidChangeWatchedFilesNotification, FileChangeType } from 'vscode-languageserver-protocol';
import { writeFile } from '../../../server/src/host/write';
import { busy } from '../commands';
import type { ServerConnection } from '../server-connection';
import { listed, messageOf } from '../wording';
import { nameOf, remove, save, setText, stateOf, textOf } from './files';
import { missingFoldersAbove, removeEmptyFolders } from './folders';
import { wasTypedIn } from './typing';
import { isSameState, planUndo, type FileState } from './undo-plan';

export interface PlannedFile {
  uri: vscode.Uri;
  /** Returns the file's new text, given its old text. */
  plan: (text: string) => string;
}

export interface ChangedFile extends PlannedFile {
  before: FileState;
  after: FileState;
}

/** The state of some files before and after a change, from which the change can be undone. */
export class Recording {
  /** The files that had changed at the last `update`. */
  changed: ChangedFile[] = [];
  readonly #newFolders: string[];

  private constructor(
    private readonly server: ServerConnection,
    private readonly startedAt: number,
    readonly files: (PlannedFile & { before: FileState })[],
  ) {
    this.#newFolders = missingFoldersAbove(files.flatMap(({ uri }) => (uri.scheme === 'file' ? uri.fsPath : [])));
  }

  static async start(server: ServerConnection, files: PlannedFile[]): Promise<Recording> {
    return new Recording(
      server,
      performance.now(),
      await Promise.all(files.map(async (file) => ({ ...file, before: await stateOf(file.uri) }))),
    );
  }

  async update(): Promise<ChangedFile[]> {
    const files = await Promise.all(this.files.map(async (file) => ({ ...file, after: await stateOf(file.uri) })));
    const changed = files.filter(({ before, after }) => !isSameState(before, after));
    return (this.changed = changed.map((file) => (wasTypedIn(file.uri, this.startedAt) ? withoutTyping(file) : file)));
  }

  /** Makes the change. If it fails halfway, what was done is reverted, and the error says so. */
  async make(change: () => Promise<void> | void): Promise<void> {
    try {
      await busy('Changing files', async () => change());
    } catch (error) {
      await this.update();
      const left = await this.undo();
      const outcome = left.length > 0 ? `Some changes could not be undone. ${left.join(' ')}` : 'Nothing was changed.';
      throw new Error(`${messageOf(error)} ${outcome}`, { cause: error });
    }
    await this.update();
    this.#tellServer();
  }

  /** Reverts all that it can, and returns a message for each thing that it could not. */
  async undo(): Promise<string[]> {
    const [edited, failures]: [string[], string[]] = [[], []];
    for (const file of this.changed) {
      try {
        if (!(await undoFile(file))) edited.push(nameOf(file.uri));
      } catch (error) {
        failures.push(messageOf(error));
      }
    }
    this.removeEmptyFolders();
    this.#tellServer();
    return edited.length > 0
      ? [`What has changed since was left as it is, in ${listed(edited)}.`, ...failures]
      : failures;
  }

  /** Removes the folders that the change created, if they are empty. */
  removeEmptyFolders(): void {
    removeEmptyFolders(this.#newFolders);
  }

  /**
   * Reports the changed files to the server now, as the file watcher would be too late for an immediate next command.
   */
  #tellServer(): void {
    const changes = this.changed.map(({ uri }) => ({ uri: uri.toString(), type: FileChangeType.Changed }));
    this.server.notify(DidChangeWatchedFilesNotification.type, { changes });
  }
}

/** For a file that the user typed in during a slow change, records only the planned text as our change. */
function withoutTyping({ before, after, ...file }: ChangedFile): ChangedFile {
  const text = file.plan(before.text).replaceAll('\r\n', '\n');
  return { ...file, before: { ...before, isUnsaved: true }, after: { ...after, text } };
}

/** Returns whether the change was fully undone in this file. */
async function undoFile({ uri, before, after }: ChangedFile): Promise<boolean> {
  const now = await stateOf(uri);
  const { bytes, text, isWhole } = planUndo(before, after, now);
  if (bytes === null) await remove(uri);
  else if (bytes && text !== undefined) await restoreBelowUnsaved(uri, bytes, text);
  else if (bytes) writeFile(uri.fsPath, bytes, { name: nameOf(uri) });
  else if (text !== undefined) {
    await setText(uri, text);
    if (!now.isUnsaved) await save(uri);
    // This only clears the editor's unsaved mark. A failure to save does not matter, as the text is already right.
    else if (now.bytes && text === (await textOf(now.bytes, uri)))
      await restoreBelowUnsaved(uri, now.bytes, text).catch(() => undefined);
  }
  return isWhole;
}

/**
 * Restores the file on disk while its editor keeps the `unsaved` text. The editor saves the old text itself, since a
 * direct write would make its next save a conflict.
 */
async function restoreBelowUnsaved(uri: vscode.Uri, bytes: Buffer, unsaved: string): Promise<void> {
  const saved = await textOf(bytes, uri);
  try {
    await setText(uri, saved);
    await save(uri);
  } finally {
    if (unsaved !== saved) await setText(uri, unsaved);
  }
  // Format on save may have changed the text, so write the exact old bytes.
  if (unsaved === saved && !(await stateOf(uri)).bytes?.equals(bytes))
    writeFile(uri.fsPath, bytes, { name: nameOf(uri) });
}
