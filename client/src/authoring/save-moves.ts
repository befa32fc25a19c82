/**
 * Saves the edits that go with a file move. VS Code moves the file at once but leaves those edits unsaved, and does the
 * same on undo. Until they are saved, the links on disk are broken and the config points to the old glossary.
 */
import * as vscode from 'vscode';
import { showFailure } from '../commands';
import type { ServerConnection } from '../server-connection';
import { editedFilesOf, restore, saveIfAt, type EditedFile, type Side } from './edited-files';

type Moves = vscode.FileRenameEvent['files'];

interface Change {
  moves: Moves;
  files: EditedFile[];
}

/** How long to wait for more edits, since VS Code does not say when a move or its undo has finished. */
const SETTLE_MS = 250;
const LONGEST_MOVE_MS = 10_000;
const MOST_REMEMBERED = 10;

export function registerSaveMoves({ subscriptions }: vscode.ExtensionContext, { middleware }: ServerConnection): void {
  let history: Change[] = [];
  let renamed: EditedFile[] = [];
  /** The move that VS Code last announced. It does not announce an undo or a redo, which is how we recognise them. */
  let announced: Moves | undefined;
  let current: { change: Change; side: Side; isReplay: boolean; until: number } | undefined;
  let timer: NodeJS.Timeout | undefined;

  const { provideRenameEdits } = middleware;
  middleware.provideRenameEdits = async (document, position, name, token, next) => {
    const edit = await (provideRenameEdits?.(document, position, name, token, next) ??
      next(document, position, name, token));
    renamed = await editedFilesOf(edit);
    return edit;
  };

  async function willRename(moves: Moves, edit: vscode.WorkspaceEdit | null | undefined): Promise<void> {
    const isJustMade = ({ uri, after }: EditedFile): boolean =>
      vscode.workspace.textDocuments.some((one) => one.isDirty && isSame(one.uri, uri) && one.getText() === after);
    const files = edit ? await editedFilesOf(edit) : renamed.some(isJustMade) ? renamed : [];
    [announced, renamed] = [moves, []];
    history = [...history, { moves, files }].slice(-MOST_REMEMBERED);
  }

  function didRename({ files: moves }: vscode.FileRenameEvent): void {
    const reversed = moves.map(({ oldUri, newUri }) => ({ oldUri: newUri, newUri: oldUri }));
    const change = history.findLast((one) => areSame(one.moves, moves) || areSame(one.moves, reversed));
    const isReplay = !announced || !areSame(announced, moves);
    announced = undefined;
    const until = Date.now() + LONGEST_MOVE_MS;
    current = change && { change, side: areSame(change.moves, moves) ? 'after' : 'before', isReplay, until };
    settleSoon();
  }

  function settleSoon(): void {
    clearTimeout(timer);
    if (current && Date.now() < current.until) timer = setTimeout(() => void settle().catch(showFailure), SETTLE_MS);
  }

  async function settle(): Promise<void> {
    const { change, side, isReplay } = current!;
    const placeOf = ({ uri }: EditedFile): vscode.Uri => (side === 'after' ? movedUri(uri, change.moves) : uri);
    current!.isReplay = false;
    // Undo and redo can miss these files. VS Code forgets an edit to a single file once that file is closed, and may
    // empty a created file instead of deleting it.
    const atRisk = change.files.filter(({ before }) => change.files.length === 1 || before === undefined);
    for (const file of isReplay ? atRisk : []) await restore(placeOf(file), file, side);
    await Promise.all(change.files.map((file) => saveIfAt(placeOf(file), file, side)));
  }

  middleware.workspace = {
    ...middleware.workspace,
    async willRenameFiles(event, next) {
      const edit = await next(event);
      await willRename(event.files, edit);
      return edit;
    },
  };
  subscriptions.push(
    vscode.workspace.onDidRenameFiles(didRename),
    vscode.workspace.onDidChangeTextDocument(settleSoon),
  );
}

function isSame(one: vscode.Uri, other: vscode.Uri): boolean {
  return one.toString() === other.toString();
}

function areSame(some: Moves, others: Moves): boolean {
  return (
    some.length === others.length &&
    some.every(({ oldUri, newUri }) => others.some((one) => isSame(one.oldUri, oldUri) && isSame(one.newUri, newUri)))
  );
}

function movedUri(uri: vscode.Uri, moves: Moves): vscode.Uri {
  const move = moves.find(({ oldUri }) => `${uri.toString()}/`.startsWith(`${oldUri.toString()}/`));
  return move ? vscode.Uri.joinPath(move.newUri, uri.path.slice(move.oldUri.path.length)) : uri;
}
