import * as vscode from 'vscode';
import { AddSynonymRequest, CreateConceptsRequest } from '../../../server/src/protocol';
import { chooseFolder, registerCommand } from '../commands';
import { allConcepts, pickConcept } from '../concepts/pick-concept';
import { applyChange } from '../edits/apply-change';
import type { ServerConnection } from '../server-connection';

export function registerConceptAuthoring(context: vscode.ExtensionContext, server: ServerConnection): void {
  registerCommand(context, 'terraphim.createConcept', () => createConcept(server));
  registerCommand(context, 'terraphim.addSynonym', () => addSynonym(server));
}

async function createConcept(server: ServerConnection): Promise<void> {
  const uri = vscode.window.activeTextEditor?.document.uri ?? (await chooseFolder());
  const name = uri && (await askForTerm('Create Concept', 'The name that your team prefers'));
  if (!name) return;
  const { edit, files } = await server.request(CreateConceptsRequest, { uri: uri.toString(), concepts: [{ name }] });
  if (!(await applyChange(server, edit, { done: `Created ${name}.` }))) return;
  for (const file of files)
    await showForDescribing(vscode.Uri.parse(file), await server.fromProtocol.asWorkspaceEdit(edit));
}

/** What is typed next is the description, so the cursor goes after the new concept. */
async function showForDescribing(uri: vscode.Uri, applied: vscode.WorkspaceEdit): Promise<void> {
  const document = await vscode.workspace.openTextDocument(uri);
  const [{ range, newText }] = applied.get(uri) as [vscode.TextEdit];
  // In a table's row, that is inside its last cell.
  const end = document.positionAt(document.offsetAt(range.start) + newText.replace(/ \|$/, ' ').length);
  await vscode.window.showTextDocument(document, {
    viewColumn: vscode.ViewColumn.Beside,
    selection: new vscode.Range(end, end),
  });
}

async function addSynonym(server: ServerConnection): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  const uri = editor?.document.uri ?? (await chooseFolder());
  if (!uri) return;
  const concepts = await allConcepts(server, uri);
  const selected = editor?.selection.isEmpty === false ? termAtCursor() : '';
  const term = selected || (await askForTerm('Add as Synonym', 'Another term for a concept'));
  const concept = term && (await pickConcept(concepts, `Add “${term}” as a synonym of…`));
  if (!concept) return;
  const edit = await server.request(AddSynonymRequest, { uri: uri.toString(), id: concept.id, term });
  await applyChange(server, edit, { done: `“${term}” is now a synonym of ${concept.name}.` });
}

async function askForTerm(title: string, prompt: string): Promise<string | undefined> {
  return (await vscode.window.showInputBox({ title, prompt, value: termAtCursor() }))?.trim();
}

/** The selection on one line, else the word at the cursor. */
function termAtCursor(): string {
  const editor = vscode.window.activeTextEditor;
  if (!editor) return '';
  const { document, selection } = editor;
  const range = selection.isEmpty ? document.getWordRangeAtPosition(selection.active) : selection;
  return range ? document.getText(range).replace(/\s+/g, ' ').trim() : '';
}
