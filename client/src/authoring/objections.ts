/** A term that the server refuses, shown with the way to whatever stands against it. */
import * as vscode from 'vscode';
import { RenameRequest, ResponseError } from 'vscode-languageclient';
import type { Objection } from '../../../server/src/protocol';
import { showFailure } from '../commands';
import type { ServerConnection } from '../server-connection';
import { unlinked } from '../wording';

/** The library's rename keeps only an error's message, so a refusal with a place is caught before that. */
export function registerRenameObjections(_context: vscode.ExtensionContext, { middleware }: ServerConnection): void {
  const inner = middleware.sendRequest;
  middleware.sendRequest = async (type, params, token, next) => {
    try {
      return await (inner ? inner(type, params, token, next) : next(type, params, token));
    } catch (error) {
      const objection = objectionIn(error);
      if (!objection || (typeof type === 'string' ? type : type.method) !== RenameRequest.method) throw error;
      showObjection(objection).catch(showFailure);
      // With no edit at all, VS Code would ask Markdown's own provider, which renames the heading.
      return { changes: {} } as never;
    }
  };
}

/** Sends a request, and again if the user answers a refusal with `insist`. Undefined if it stays refused. */
export async function unlessRefused<T>(send: (isMeant: boolean) => Promise<T>, insist: string): Promise<T | undefined> {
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

function objectionIn(error: unknown): Objection | undefined {
  const data = error instanceof ResponseError ? (error.data as Partial<Objection> | undefined) : undefined;
  return data?.place ? (data as Objection) : undefined;
}
