import * as vscode from 'vscode';
import type { Position } from 'vscode-languageclient';
import { ConceptsAtRequest, MentionsRequest, SHOW_MENTIONS_COMMAND } from '../../../server/src/protocol';
import { cancellable, registerCommand } from '../commands';
import type { ServerConnection } from '../server-connection';
import { allConcepts, pickConcept } from './pick-concept';

export function registerNavigation(context: vscode.ExtensionContext, server: ServerConnection): void {
  registerCommand(context, 'terraphim.goToConcept', () => goToConcept(server));
  registerCommand(context, SHOW_MENTIONS_COMMAND, async (uri: string, at: Position, folder: string, id: string) => {
    const mentions = await cancellable('Finding mentions', (token) =>
      server.request(MentionsRequest, { folder, id }, token),
    );
    if (!mentions) return;
    const convert = server.fromProtocol;
    await vscode.commands.executeCommand(
      'editor.action.showReferences',
      convert.asUri(uri),
      convert.asPosition(at),
      mentions.map((mention) => convert.asLocation(mention)),
    );
  });
}

/** Opens the concept at the cursor, in prose or inside a name in code. Where there is none, offers them all. */
async function goToConcept(server: ServerConnection): Promise<void> {
  const editor = vscode.window.activeTextEditor;
  const here = editor
    ? await server.request(ConceptsAtRequest, {
        uri: editor.document.uri.toString(),
        position: server.toProtocol.asPosition(editor.selection.active),
      })
    : [];
  const choices = here.length > 0 ? here : await allConcepts(server, editor?.document.uri);
  const concept = here.length === 1 ? here[0] : await pickConcept(choices, 'Go to Concept');
  if (!concept) return;
  if (!concept.location) throw new Error(`${concept.name} comes from a thesaurus, and has no file.`);
  const { uri, range } = server.fromProtocol.asLocation(concept.location);
  await vscode.window.showTextDocument(uri, { selection: new vscode.Range(range.start, range.start) });
}
