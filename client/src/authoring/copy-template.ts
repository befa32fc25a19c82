import * as vscode from 'vscode';
import { SetUpRequest, type TemplateId } from '../../../server/src/protocol';
import { applyWrites } from '../edits/apply-writes';
import { nameOf } from '../edits/files';
import type { ServerConnection } from '../server-connection';
import { counted } from '../wording';
import { listFiles } from './report-files';

/** Copies a template and reports it, with an Undo button. Gives the server's answer, unless it was called off. */
export async function copyTemplate(
  server: ServerConnection,
  folder: string,
  template: TemplateId,
): Promise<NonNullable<typeof SetUpRequest._>[1] | undefined> {
  const planned = await server.request(SetUpRequest, { folder, template, isDryRun: true });
  const { written, kept } = planned;
  const what = written.length === 1 ? nameOf(vscode.Uri.parse(written[0]!)) : counted(written.length, 'file');
  const left = kept.length > 0 ? ` Kept ${counted(kept.length, 'file')} that you already had.` : '';
  const change = { done: `Wrote ${what}.${left}`, actions: { 'Show Files': () => listFiles(planned) } };
  return (await applyWrites(server, planned, change)) ? planned : undefined;
}
