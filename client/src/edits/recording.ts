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
  /** Gives its new text from its old. */
  plan: (text: string) => string;
}

export interface ChangedFile extends PlannedFile {
  before: FileState;
  after: FileState;
}

/** Some files as they were before a change and after it, which is all that taking it back needs. */
export class Recording {
  /** Those that differ, as of the last `update`. */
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

  /** Makes the change. If it fails part of the way, that part is taken back, and the error says so. */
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

  /** Takes back all that it can, and gives a sentence for each thing that it could not. */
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

  /** Of those that were not there before. */
  removeEmptyFolders(): void {
    removeEmptyFolders(this.#newFolders);
  }

  /** The watcher would be a moment late for a command that follows at once. */
  #tellServer(): void {
    const changes = this.changed.map(({ uri }) => ({ uri: uri.toString(), type: FileChangeType.Changed }));
    this.server.notify(DidChangeWatchedFilesNotification.type, { changes });
  }
}

/** A large change takes seconds, and the user may type meanwhile. Then only what was planned counts as ours. */
function withoutTyping({ before, after, ...file }: ChangedFile): ChangedFile {
  const text = file.plan(before.text).replaceAll('\r\n', '\n');
  return { ...file, before: { ...before, isUnsaved: true }, after: { ...after, text } };
}

/** Gives whether all of the change is gone. */
async function undoFile({ uri, before, after }: ChangedFile): Promise<boolean> {
  const now = await stateOf(uri);
  const { bytes, text, isWhole } = planUndo(before, after, now);
  if (bytes === null) await remove(uri);
  else if (bytes && text !== undefined) await restoreBelowUnsaved(uri, bytes, text);
  else if (bytes) writeFile(uri.fsPath, bytes, { name: nameOf(uri) });
  else if (text !== undefined) {
    await setText(uri, text);
    if (!now.isUnsaved) await save(uri);
    // This only clears the editor's mark. If the file cannot be saved, its text is right all the same.
    else if (now.bytes && text === (await textOf(now.bytes, uri)))
      await restoreBelowUnsaved(uri, now.bytes, text).catch(() => undefined);
  }
  return isWhole;
}

/** A write behind an unsaved editor would make its next save a conflict, so the editor saves the old text itself. */
async function restoreBelowUnsaved(uri: vscode.Uri, bytes: Buffer, unsaved: string): Promise<void> {
  const saved = await textOf(bytes, uri);
  try {
    await setText(uri, saved);
    await save(uri);
  } finally {
    if (unsaved !== saved) await setText(uri, unsaved);
  }
  // Saving may have formatted it.
  if (unsaved === saved && !(await stateOf(uri)).bytes?.equals(bytes))
    writeFile(uri.fsPath, bytes, { name: nameOf(uri) });
}
