/** The message that reports a change, and the ways to take the change back. */
import * as vscode from 'vscode';
import { busy, registerCommand, showFailure } from '../commands';
import { listed, literal, unlinked } from '../wording';
import { nameOf } from './files';
import { showChanges } from './preview';
import type { Recording } from './recording';

/** More buttons for the message, by their labels. */
export type Actions = Record<string, () => unknown>;

/** Undoes a change, and returns a message for each thing that it could not revert. */
type Undo = () => Promise<string[]> | string[];

let undoLatest: (() => Promise<void>) | undefined;

export function registerUndo(context: vscode.ExtensionContext): void {
  registerCommand(context, 'terraphim.undoChange', () => {
    if (!undoLatest) throw new Error('There is no Terraphim change to undo.');
    return undoLatest();
  });
  const { onDidCreateFiles, onDidDeleteFiles, onDidRenameFiles } = vscode.workspace;
  for (const onFileAction of [onDidCreateFiles, onDidDeleteFiles, onDidRenameFiles])
    context.subscriptions.push(onFileAction(() => takeExplorerUndo(false)));
}

/** Binds the undo key in the Explorer to our Undo while our change is more recent than the Explorer's last action. */
function takeExplorerUndo(isOurs: boolean): void {
  void vscode.commands.executeCommand('setContext', 'terraphim.changedLast', isOurs);
}

/** Confirms what a command did, without a pop-up. */
export function confirm(message: string): void {
  vscode.window.setStatusBarMessage(`$(check) ${literal(message)}`, 6000);
}

export function reportChange(done: string, recording: Recording, actions: Actions = {}): void {
  const { changed } = recording;
  const unsaved = changed.filter(({ after }) => after.isUnsaved).map(({ uri }) => nameOf(uri));
  const reminder = unsaved.length > 0 ? ` Not saved, as you have unsaved work there: ${listed(unsaved)}.` : '';
  const files = changed.map(({ uri, before, after }) => ({
    uri,
    before: before.bytes && before.text,
    after: after.text,
  }));
  offerUndo(done + reminder, () => recording.undo(), {
    'Show Changes': () => showChanges('Changes', files),
    ...actions,
  });
}

export function offerUndo(message: string, takeBack: Undo, actions: Actions): void {
  let isUndone = false;
  const undo = async (): Promise<void> => {
    if (isUndone) return confirm('That is undone already.');
    isUndone = true;
    if (undoLatest === undo) {
      undoLatest = undefined;
      takeExplorerUndo(false);
    }
    const left = await busy('Undoing', async () => takeBack());
    if (left.length === 0) confirm('The change is undone.');
    else void vscode.window.showWarningMessage(unlinked(`Some changes could not be undone. ${left.join(' ')}`));
  };
  undoLatest = undo;
  takeExplorerUndo(true);

  const show = async (): Promise<void> => {
    const choice = await vscode.window.showInformationMessage(unlinked(message), 'Undo', ...Object.keys(actions));
    if (choice === undefined) return;
    if (choice === 'Undo') return undo();
    await actions[choice]!();
    // Show the message again. Any button closes it, and a user who has just seen the changes may want Undo.
    if (!isUndone) await show();
  };
  show().catch(showFailure);
}
