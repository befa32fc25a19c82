/** An edit names places by line and column, so it is right only for the text that it was planned for. */
import * as vscode from 'vscode';

/** Of each open document, by its URI. */
export type Versions = Map<string, number>;

export function currentVersions(): Versions {
  return new Map(vscode.workspace.textDocuments.map(({ uri, version }) => [uri.toString(), version]));
}

/** A document that has been opened since began at version 1. */
export function firstEdited(uris: vscode.Uri[], since: Versions): vscode.Uri | undefined {
  const now = currentVersions();
  return uris.find((uri) => (now.get(uri.toString()) ?? 0) > (since.get(uri.toString()) ?? 1));
}
