import { LSPErrorCodes, ResponseError, type CancellationToken, type Connection } from 'vscode-languageserver/node';
import { pathOfUri } from '../host/uris';
import { UserError } from '../host/user-error';
import type { Project } from '../project/project';
import type { View } from '../project/view';
import type { Workspace } from '../project/workspace';
import type { Objection } from '../protocol';
import { Refusal } from '../services/authoring/refusal';
import type { ClientAbilities } from './client';
import type { Documents } from './documents';
import { objectionOf } from './objection';
import type { OmissionReporter } from './omissions';

export interface LspSession {
  connection: Connection;
  workspace: Workspace;
  documents: Documents;
  client: ClientAbilities;
  reporter: OmissionReporter;
}

/** The project that contains a folder or a file. With no `uri`, it is the first project. */
export function projectOf({ workspace }: LspSession, uri?: string): Project {
  const project = workspace.projectFor(uri === undefined ? undefined : pathOfUri(uri));
  if (project) return project;
  throw refusal(uri === undefined ? 'Open a folder first.' : `${uri} is not in an open folder.`);
}

/** The view of the project that contains a folder or a file. With no `uri`, it is the first project's. */
export function viewOf(session: LspSession, uri?: string): View {
  return projectOf(session, uri).view();
}

export function refusal(message: string, objection?: Objection): ResponseError<Objection> {
  return new ResponseError(LSPErrorCodes.RequestFailed, message, objection);
}

/** Wraps a handler so that a `UserError` reaches the client in its own words. */
export function explaining<A extends unknown[], R>(
  handler: (...args: A) => R | Promise<R>,
): (...args: A) => Promise<R> {
  return async (...args) => {
    try {
      return await handler(...args);
    } catch (error) {
      throw error instanceof UserError
        ? refusal(error.message, error instanceof Refusal ? objectionOf(error) : undefined)
        : error;
    }
  };
}

/** Runs long work that the client may cancel. */
export async function cancellable<R>(token: CancellationToken, work: (signal: AbortSignal) => Promise<R>): Promise<R> {
  const controller = new AbortController();
  const listener = token.onCancellationRequested(() => controller.abort());
  if (token.isCancellationRequested) controller.abort();
  try {
    return await explaining(work)(controller.signal);
  } catch (error) {
    throw controller.signal.aborted ? new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.') : error;
  } finally {
    listener.dispose();
  }
}
