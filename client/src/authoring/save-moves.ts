/**
 * A move reaches the disk at once, but VS Code leaves the edits that go with it unsaved, and likewise their undoing.
 * The links on disk would be broken meanwhile, and the glossary off, since a config holds only once it is saved.
 */
import { createHash } from 'node:crypto';
import * as vscode from 'vscode';
import { showFailure } from '../commands';
import type { ServerConnection } from '../server-connection';

/** VS Code does not say when the last step of a move, or of its undoing, is done. */
const SETTLE_MS = 250;
const LONGEST_MOVE_MS = 10_000;

export function registerSaveMoves({ subscriptions }: vscode.ExtensionContext, { middleware }: ServerConnection): void {
  /** Of the texts before and after our edits. A document that has one of them holds no unsaved work of the user's. */
  const digests = new Set<string>();
  let movedAt = 0;
  let timer: NodeJS.Timeout | undefined;

  async function noting<E extends vscode.WorkspaceEdit | null | undefined>(edit: E): Promise<E> {
    await Promise.all(
      (edit?.entries() ?? []).map(async ([uri, edits]) => {
        // A config that the edit will create cannot be opened.
        const document = await vscode.workspace.openTextDocument(uri).then(undefined, () => undefined);
        if (!document) digests.add(digestOf(edits.map(({ newText }) => newText).join('')));
        else if (!document.isDirty) digests.add(digestOf(document.getText())).add(digestOf(textAfter(document, edits)));
      }),
    );
    return edit;
  }

  function saveSoon(): void {
    if (Date.now() - movedAt > LONGEST_MOVE_MS || digests.size === 0) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      const ours = vscode.workspace.textDocuments.filter((one) => one.isDirty && digests.has(digestOf(one.getText())));
      Promise.all(ours.filter(maySave).map((document) => document.save())).catch(showFailure);
    }, SETTLE_MS);
  }

  const { provideRenameEdits } = middleware;
  middleware.provideRenameEdits = async (document, position, name, token, next) =>
    noting(
      await (provideRenameEdits?.(document, position, name, token, next) ?? next(document, position, name, token)),
    );
  middleware.workspace = { ...middleware.workspace, willRenameFiles: async (event, next) => noting(await next(event)) };
  subscriptions.push(
    vscode.workspace.onDidRenameFiles(() => {
      movedAt = Date.now();
      saveSoon();
    }),
    vscode.workspace.onDidChangeTextDocument(saveSoon),
  );
}

function maySave({ uri, languageId }: vscode.TextDocument): boolean {
  const isConfig = languageId.startsWith('json');
  return isConfig || vscode.workspace.getConfiguration('files.refactoring', uri).get('autoSave', true);
}

function textAfter(document: vscode.TextDocument, edits: vscode.TextEdit[]): string {
  return edits
    .toSorted((a, b) => a.range.start.compareTo(b.range.start))
    .reduceRight(
      (text, { range, newText }) =>
        text.slice(0, document.offsetAt(range.start)) + newText + text.slice(document.offsetAt(range.end)),
      document.getText(),
    );
}

/** The editor gives an edit the document's own line ends. */
function digestOf(text: string): string {
  return createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('base64');
}
