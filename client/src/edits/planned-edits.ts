/** Reads a workspace edit, without applying it. */
import { TextDocument } from 'vscode-languageserver-textdocument';
import { TextDocumentEdit, TextEdit, type WorkspaceEdit } from 'vscode-languageserver-protocol';

/** Each file that the edit creates, changes, moves or deletes, with the edits to its text. */
export function editsByFile({ changes = {}, documentChanges }: WorkspaceEdit): Map<string, TextEdit[]> {
  if (!documentChanges) return new Map(Object.entries(changes));
  const files = new Map<string, TextEdit[]>();
  const add = (uri: string, edits: TextEdit[] = []): unknown => files.set(uri, [...(files.get(uri) ?? []), ...edits]);
  for (const change of documentChanges) {
    if (TextDocumentEdit.is(change)) add(change.textDocument.uri, change.edits.filter(TextEdit.is));
    else for (const uri of change.kind === 'rename' ? [change.oldUri, change.newUri] : [change.uri]) add(uri);
  }
  return files;
}

/**
 * Splits an edit into the chosen files' part and the rest. A file that is also created, moved or deleted stays in the
 * rest.
 */
export function split(edit: WorkspaceEdit, isChosen: (uri: string) => boolean): [WorkspaceEdit, WorkspaceEdit] {
  const operations = edit.documentChanges?.filter((change) => !TextDocumentEdit.is(change)) ?? [];
  const bound = editsByFile({ documentChanges: operations });
  const goes = (uri: string): boolean => isChosen(uri) && !bound.has(uri);
  const files = [...editsByFile(edit)];
  const rest: WorkspaceEdit = edit.documentChanges
    ? {
        documentChanges: edit.documentChanges.filter((one) => !TextDocumentEdit.is(one) || !goes(one.textDocument.uri)),
      }
    : { changes: Object.fromEntries(files.filter(([uri]) => !goes(uri))) };
  return [{ changes: Object.fromEntries(files.filter(([uri]) => goes(uri))) }, { ...edit, ...rest }];
}

/** Whether VS Code shows its own preview, with a tick box for each edit. */
export function needsConfirmation({ changeAnnotations = {} }: WorkspaceEdit): boolean {
  return Object.values(changeAnnotations).some((annotation) => annotation.needsConfirmation);
}

export function withEdits(text: string, edits: TextEdit[]): string {
  return TextDocument.applyEdits(TextDocument.create('', '', 0, text), edits);
}

/** A linked list of the edits that were applied, from the last to the first. */
interface Taken {
  edit: TextEdit;
  earlier: Taken | undefined;
}

/**
 * Works out which of the edits turned `before` into `after`, since VS Code does not say which boxes the user ticked.
 * Both texts must end their lines with `\n`.
 */
export function keptEdits(before: string, edits: TextEdit[], after: string): TextEdit[] {
  const document = TextDocument.create('', '', 0, before);
  const spans = edits
    .map((edit) => ({ edit, start: document.offsetAt(edit.range.start), end: document.offsetAt(edit.range.end) }))
    .sort((one, other) => one.start - other.start);
  // Each choice of edits that matches `after` so far, by the offset in `after` that it has reached.
  let readings = new Map<number, Taken | undefined>([[0, undefined]]);
  let done = 0;
  for (const { edit, start, end } of spans) {
    const [gap, next] = [before.slice(done, start), new Map<number, Taken | undefined>()];
    const [left, taken] = [gap + before.slice(start, end), gap + edit.newText.replaceAll('\r\n', '\n')];
    for (const [offset, earlier] of readings) {
      if (after.startsWith(taken, offset)) next.set(offset + taken.length, { edit, earlier });
      if (after.startsWith(left, offset)) next.set(offset + left.length, earlier);
    }
    [readings, done] = [next, end];
  }
  const reached = after.length - (before.length - done);
  if (!readings.has(reached)) return edits;
  const kept: TextEdit[] = [];
  for (let taken = readings.get(reached); taken; taken = taken.earlier) kept.push(taken.edit);
  return kept.reverse();
}
