import * as vscode from 'vscode';
import {
  CreateConceptsRequest,
  SuggestConceptsRequest,
  type Objection,
  type SuggestedConcept,
} from '../../../server/src/protocol';
import { cancellable, chooseFolder, registerCommand, showFailure } from '../commands';
import { applyChange } from '../edits/apply-change';
import type { ServerConnection } from '../server-connection';
import { completeStep } from '../walkthrough';
import { counted, literal } from '../wording';
import { showForDescribing } from './define-term';
import { showObjection } from './objections';

export function registerSuggestConcepts(context: vscode.ExtensionContext, server: ServerConnection): void {
  registerCommand(context, 'terraphim.suggestConcepts', async () => {
    const folder = (await chooseFolder())?.toString();
    if (!folder) return;
    const active = vscode.window.activeTextEditor?.document.uri.toString();
    const uri = active?.startsWith(`${folder}/`) ? active : undefined;
    const suggestions = await cancellable('Looking for this project’s terms', (token) =>
      server.request(SuggestConceptsRequest, { folder, uri }, token),
    );
    if (!suggestions) return;
    if (suggestions.length === 0) {
      void vscode.window.showInformationMessage('No new term is used often enough in this folder to suggest.');
      return;
    }
    const ticked = await vscode.window.showQuickPick(suggestions.map(itemOf), {
      title: 'Suggest Concepts',
      placeHolder: 'Tick the terms that belong in your glossary',
      canPickMany: true,
      ignoreFocusOut: true,
    });
    if (!ticked?.length) return;
    const concepts = ticked.map(({ name, aliases, definition }) => ({ name, aliases, description: definition }));
    const params = { uri: uri ?? folder, concepts, isVerbatim: true, skipsRefused: true };
    const created = await server.request(CreateConceptsRequest, params);
    const { edit, names, refused } = created;
    if (refused.length > 0) tellOfRefused(refused).catch(showFailure);
    if (names.length === 0) return;
    if (!(await applyChange(server, edit, { done: `Created ${counted(names.length, 'concept')}.` }))) return;
    completeStep('grow');
    await showForDescribing(created);
  });
}

function tellOfRefused(refused: Objection[]): Promise<boolean> {
  const causes = refused.map(({ message }) => message).join(' ');
  const place = refused.find((objection) => objection.place)?.place;
  return showObjection({ message: `Left out ${counted(refused.length, 'term')}. ${causes}`, place, mayBeMeant: false });
}

function itemOf(suggestion: SuggestedConcept): vscode.QuickPickItem & SuggestedConcept {
  const { name, aliases, count, files, example } = suggestion;
  const uses = count === 0 ? 'Only in code' : `${counted(count, 'use')} in ${counted(files, 'file')}`;
  return {
    ...suggestion,
    label: literal(name),
    description: literal(aliases.length > 0 ? `${uses} · also ${aliases.join(', ')}` : uses),
    detail: literal(example.preview),
  };
}
