import { MarkupKind, type InitializeParams } from 'vscode-languageserver/node';
import type { InitializationOptions } from '../protocol';

/** What a client has said that it can do. It is sent nothing else. */
export interface ClientAbilities {
  markdownInHover: boolean;
  markdownInCompletion: boolean;
  /** Else an edit is a plain map of files to changes. */
  documentChanges: boolean;
  renamesFiles: boolean;
  showsLenses: boolean;
  refreshesLenses: boolean;
  reportsFileEvents: boolean;
  /** Only the client that ships with the server has its commands. */
  hasOurCommands: boolean;
}

export function abilitiesOf({ capabilities, initializationOptions }: InitializeParams): ClientAbilities {
  const { textDocument, workspace } = capabilities;
  const hasMarkdown = (formats: MarkupKind[] = []): boolean => formats.includes(MarkupKind.Markdown);
  const renamesFiles = workspace?.workspaceEdit?.resourceOperations?.includes('rename') === true;
  return {
    markdownInHover: hasMarkdown(textDocument?.hover?.contentFormat),
    markdownInCompletion: hasMarkdown(textDocument?.completion?.completionItem?.documentationFormat),
    // A file operation has no other place in an edit, and Neovim declares only the operations.
    documentChanges: workspace?.workspaceEdit?.documentChanges === true || renamesFiles,
    renamesFiles,
    showsLenses: textDocument?.codeLens !== undefined,
    refreshesLenses: workspace?.codeLens?.refreshSupport === true,
    reportsFileEvents: workspace?.didChangeWatchedFiles?.dynamicRegistration === true,
    hasOurCommands: (initializationOptions as InitializationOptions | undefined)?.hasClientCommands === true,
  };
}
