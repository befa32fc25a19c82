import * as vscode from 'vscode';
import { AddSynonymRequest, CheckTermRequest, SelectedTermRequest } from '../../../server/src/protocol';
import { chooseFolder, registerCommand } from '../commands';
import { allConcepts, pickConcept } from '../concepts/pick-concept';
import { applyChange } from '../edits/apply-change';
import type { ServerConnection } from '../server-connection';
import { completeStep } from '../walkthrough';
import { literal, unlinked } from '../wording';
import { defineTerm } from './define-term';
import { unlessRefused } from './objections';

const QUESTIONS = {
  name: { title: 'Create Concept', prompt: 'The name that your team prefers' },
  synonym: { title: 'Add as Synonym', prompt: 'Another term for a concept' },
};

export function registerConceptAuthoring(context: vscode.ExtensionContext, server: ServerConnection): void {
  registerCommand(context, 'terraphim.createConcept', () => createConcept(server));
  registerCommand(context, 'terraphim.addSynonym', () => addSynonym(server));
}

async function createConcept(server: ServerConnection): Promise<void> {
  const uri = (vscode.window.activeTextEditor?.document.uri ?? (await chooseFolder()))?.toString();
  const name = uri && (await askForTerm(server, uri, 'name'));
  if (name) await defineTerm(server, { uri, name });
}

async function addSynonym(server: ServerConnection): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  const place = editor?.document.uri ?? (await chooseFolder());
  if (!place) return;
  const uri = place.toString();
  const concepts = await allConcepts(server, place);
  const selected = editor?.selection.isEmpty === false ? await termAtCursor(server) : '';
  const term = selected || (await askForTerm(server, uri, 'synonym'));
  const concept = term && (await pickConcept(concepts, `Add “${term}” as a synonym of…`));
  if (!concept) return;
  const edit = await unlessRefused(
    (isMeant) => server.request(AddSynonymRequest, { uri, id: concept.id, term, isVerbatim: true, isMeant }),
    'Add Anyway',
  );
  if (edit && (await applyChange(server, edit, { done: `“${term}” is now a synonym of ${concept.name}.` })))
    completeStep('grow');
}

/**
 * Asks for a term and checks it as the user types. An objection that points to a file is only a warning, so that Enter
 * still works and leads to a message with a button to that file.
 */
async function askForTerm(server: ServerConnection, uri: string, use: 'name' | 'synonym'): Promise<string | undefined> {
  const { Error, Warning, Info } = vscode.InputBoxValidationSeverity;
  const validateInput = async (term: string): Promise<vscode.InputBoxValidationMessage | undefined> => {
    if (term.trim() === '') return undefined;
    const { objection, advice } = await server.request(CheckTermRequest, { uri, term, use });
    const message = objection?.place
      ? `${objection.message} Press Enter for a link to it.`
      : (objection?.message ?? advice);
    const severity = !objection ? Info : objection.place ? Warning : Error;
    return message === undefined ? undefined : { message: literal(unlinked(message)), severity };
  };
  const value = await termAtCursor(server);
  return (await vscode.window.showInputBox({ ...QUESTIONS[use], value, validateInput }))?.trim();
}

/** The term in the selection, else the word at the cursor. */
export async function termAtCursor(server: ServerConnection): Promise<string> {
  const editor = vscode.window.activeTextEditor;
  if (!editor) return '';
  const { document, selection } = editor;
  const range = selection.isEmpty ? document.getWordRangeAtPosition(selection.active) : selection;
  if (!range) return '';
  return server.request(SelectedTermRequest, { uri: document.uri.toString(), selection: document.getText(range) });
}
