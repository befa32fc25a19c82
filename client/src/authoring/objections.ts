/** Shows why the server refused a term, with a button that goes to the conflicting entry. */
import * as vscode from 'vscode';
import { ResponseError } from 'vscode-languageclient';
import type { Objection } from '../../../server/src/protocol';
import { unlinked } from '../wording';

/**
 * Sends a request. If it is refused and the user presses the button labelled `insist`, sends it again as meant. Returns
 * undefined if it stays refused.
 */
export async function unlessRefused<T>(
  send: (isMeant: boolean) => Promise<T>,
  insist?: string,
): Promise<T | undefined> {
  try {
    return await send(false);
  } catch (error) {
    const objection = objectionIn(error);
    if (!objection) throw error;
    return (await showObjection(objection, insist)) ? send(true) : undefined;
  }
}

/** True if the user insists. */
export async function showObjection({ message, place, mayBeMeant }: Objection, insist?: string): Promise<boolean> {
  const goThere = place && `Go to ${place.label}`;
  const buttons = [goThere ?? [], (mayBeMeant && insist) || []].flat();
  const choice = await vscode.window.showWarningMessage(unlinked(message), ...buttons);
  if (place && choice === goThere) {
    const selection = new vscode.Range(place.line, 0, place.line, 0);
    await vscode.commands.executeCommand('vscode.open', vscode.Uri.parse(place.uri), { selection });
  }
  return choice !== undefined && choice === insist;
}

export function objectionIn(error: unknown): Objection | undefined {
  const data = error instanceof ResponseError ? (error.data as Partial<Objection> | undefined) : undefined;
  return data?.place ? (data as Objection) : undefined;
}
