import * as vscode from 'vscode';
import { ConceptsRequest, type ConceptSummary } from '../../../server/src/protocol';
import type { ServerConnection } from '../server-connection';
import { literal } from '../wording';

/** The concepts that apply to a document or folder, with those that the document mentions first. Throws if none. */
export async function allConcepts(server: ServerConnection, uri: vscode.Uri | undefined): Promise<ConceptSummary[]> {
  const concepts = await server.request(ConceptsRequest, {
    folder: server.folderOf(uri)?.folder,
    document: uri?.toString(),
  });
  if (concepts.length === 0) throw new Error('There is no glossary yet. Run “Terraphim: Set Up” to start one.');
  return concepts;
}

export async function pickConcept(concepts: ConceptSummary[], title: string): Promise<ConceptSummary | undefined> {
  const items = concepts.map((concept) => ({
    concept,
    label: literal(concept.name),
    description: literal(concept.description),
  }));
  return (await vscode.window.showQuickPick(items, { title, placeHolder: 'Choose a concept' }))?.concept;
}
