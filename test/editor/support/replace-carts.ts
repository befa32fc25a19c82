/** Runs in the editor, and gives `applyChange` one sure replacement and one that needs confirmation. */
import * as vscode from 'vscode';
import { LanguageClient, Range } from 'vscode-languageclient/node';
import { applyChange } from '../../../client/src/edits/apply-change';

export function run() {
  const replacing = (name) => ({
    textDocument: { uri: `${vscode.workspace.workspaceFolders[0].uri}/${name}.md`, version: null },
    edits: [{ range: Range.create(0, 0, 0, 4), newText: 'basket', annotationId: name }],
  });
  const edit = {
    documentChanges: [replacing('sure'), replacing('unsure')],
    changeAnnotations: { sure: { label: 'Sure' }, unsure: { label: 'Unsure', needsConfirmation: true } },
  };
  const fromProtocol = new LanguageClient('never started', { command: '' }, {}).protocol2CodeConverter;
  return applyChange({ fromProtocol, notify() {} }, edit, {
    done: ({ edits, files }) => `Replaced ${edits} in ${files}.`,
  });
}
