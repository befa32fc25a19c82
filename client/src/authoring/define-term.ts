import * as vscode from 'vscode';
import { CreateConceptsRequest, type CreatedConcepts } from '../../../server/src/protocol';
import { applyChange } from '../edits/apply-change';
import type { ServerConnection } from '../server-connection';
import { completeStep } from '../walkthrough';
import { unlessRefused } from './objections';

export interface Definition {
  /** A document or a folder, which picks the glossary. */
  uri: string;
  name: string;
  aliases?: string[];
  description?: string;
}

/** Creates the concept, and opens it where its description is. False if it was refused or called off. */
export async function defineTerm(server: ServerConnection, { uri, ...concept }: Definition): Promise<boolean> {
  const created = await unlessRefused(
    (isMeant) => server.request(CreateConceptsRequest, { uri, concepts: [concept], isVerbatim: true, isMeant }),
    'Create Anyway',
  );
  if (!created || !(await applyChange(server, created.edit, { done: `Created ${created.names[0]}.` }))) return false;
  completeStep('grow');
  await showForDescribing(created, vscode.ViewColumn.Beside);
  return true;
}

/** What is typed next is the description. A table may have no column for one, and then does not take the focus. */
export async function showForDescribing(
  { files, describeAt: at }: CreatedConcepts,
  viewColumn?: vscode.ViewColumn,
): Promise<void> {
  const selection = at && new vscode.Range(at.line, at.character, at.line, at.character);
  await vscode.window.showTextDocument(vscode.Uri.parse(files.at(-1)!), { viewColumn, selection, preserveFocus: !at });
}
