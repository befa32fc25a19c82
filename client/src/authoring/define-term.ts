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

/** Creates the concept and opens its file at the description. Returns false if it was refused or cancelled. */
export async function defineTerm(server: ServerConnection, { uri, ...concept }: Definition): Promise<boolean> {
  const created = await unlessRefused(
    (isMeant) => server.request(CreateConceptsRequest, { uri, concepts: [concept], isVerbatim: true, isMeant }),
    'Create Anyway',
  );
  if (!created) return false;
  // The description was taken from the user's pages and may not be a real definition, so ask them to check it.
  const advice = created.described
    ? ' Its description is a sentence from your pages: keep it, or type a better one.'
    : '';
  if (!(await applyChange(server, created.edit, { done: `Created ${created.names[0]}.${advice}` }))) return false;
  completeStep('grow');
  await showForDescribing(created, vscode.ViewColumn.Beside);
  return true;
}

/**
 * Opens the new concept with its description selected, so that typing replaces it. A table with no column for
 * descriptions is opened without taking the focus.
 */
export async function showForDescribing(
  { files, describeAt: at, described }: CreatedConcepts,
  viewColumn?: vscode.ViewColumn,
): Promise<void> {
  const [start, end] = [described?.start ?? at, described?.end ?? at];
  const selection = start && end && new vscode.Range(start.line, start.character, end.line, end.character);
  await vscode.window.showTextDocument(vscode.Uri.parse(files.at(-1)!), { viewColumn, selection, preserveFocus: !at });
}
