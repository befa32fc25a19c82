/**
 * Tracks document versions. An edit uses lines and columns, so it is valid only for the text that it was planned for.
 */
import * as vscode from 'vscode';

/** The version of each open document, by its URI. */
export type Versions = Map<string, number>;

export function currentVersions(): Versions {
  return new Map(vscode.workspace.textDocuments.map(({ uri, version }) => [uri.toString(), version]));
}

/** The first of these documents that has been edited `since`. One that was opened later started at version 1. */
export function firstEdited(uris: vscode.Uri[], since: Versions): vscode.Uri | undefined {
  const now = currentVersions();
  return uris.find((uri) => (now.get(uri.toString()) ?? 0) > (since.get(uri.toString()) ?? 1));
}
