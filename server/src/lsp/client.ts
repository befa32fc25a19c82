import { MarkupKind, type InitializeParams } from 'vscode-languageserver/node';
import { MARKDOWN_HOVER, PLAIN_HOVER, type HoverStyle } from '../core/features/hover/styles';
import type { InitializationOptions } from '../protocol';

export interface TextFormat {
  kind: MarkupKind;
  style: HoverStyle;
}

/** What a client has said that it can do. It is sent nothing else. */
export interface ClientAbilities {
  hover: TextFormat;
  completion: TextFormat;
  /** Whether an edit may use `documentChanges`. If not, it is a plain map of files to changes. */
  documentChanges: boolean;
  renamesFiles: boolean;
  showsLenses: boolean;
  refreshesLenses: boolean;
  reportsFileEvents: boolean;
  answersConfiguration: boolean;
  /** Only the client that ships with the server has its commands. */
  hasOurCommands: boolean;
  /** The user's language, as a tag such as `de`. */
  locale?: string;
}

export function abilitiesOf(params: InitializeParams): ClientAbilities {
  const { capabilities, clientInfo, locale } = params;
  const { textDocument, workspace } = capabilities;
  const renamesFiles = workspace?.workspaceEdit?.resourceOperations?.includes('rename') === true;
  return {
    hover: bestOf(textDocument?.hover?.contentFormat),
    completion: bestOf(textDocument?.completion?.completionItem?.documentationFormat),
    // File operations exist only in `documentChanges`, so they imply it. Neovim declares only the operations.
    documentChanges: workspace?.workspaceEdit?.documentChanges === true || renamesFiles,
    renamesFiles,
    showsLenses: textDocument?.codeLens !== undefined,
    refreshesLenses: workspace?.codeLens?.refreshSupport === true,
    // Helix declares the capability, but reports only the files that it writes itself.
    reportsFileEvents: workspace?.didChangeWatchedFiles?.dynamicRegistration === true && clientInfo?.name !== 'helix',
    answersConfiguration: workspace?.configuration === true,
    hasOurCommands: (params.initializationOptions as InitializationOptions | undefined)?.hasClientCommands === true,
    locale,
  };
}

function bestOf(kinds: MarkupKind[] = []): TextFormat {
  return kinds.includes(MarkupKind.Markdown)
    ? { kind: MarkupKind.Markdown, style: MARKDOWN_HOVER }
    : { kind: MarkupKind.PlainText, style: PLAIN_HOVER };
}
