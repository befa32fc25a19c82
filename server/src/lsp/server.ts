import {
  CodeActionKind,
  TextDocumentSyncKind,
  type Connection,
  type ServerCapabilities,
} from 'vscode-languageserver/node';
import { version } from '../../../package.json';
import type { Files } from '../host/files';
import { Workspace } from '../project/workspace';
import { IGNORE_TERM_COMMAND, type InitializationOptions } from '../protocol';
import { registerAdopt } from './adopt';
import { registerAssistants } from './assistants';
import { registerAuthoring } from './authoring';
import { registerChecklists } from './checklists';
import { abilitiesOf } from './client';
import { LINK_TERMS_KIND, registerCodeActions } from './code-actions';
import { registerCodeLens } from './code-lens';
import { registerCompletion } from './completion';
import { registerConcepts } from './concepts';
import { registerDiagnostics } from './diagnostics';
import { Documents } from './documents';
import { sendThroughEditor } from './editor-http';
import { registerFolders } from './folders';
import { registerHover } from './hover';
import { registerLinks } from './links';
import { registerNavigation } from './navigation';
import { OmissionReporter } from './omissions';
import { registerRename } from './rename';
import { registerReplaceEverywhere } from './replace-everywhere';
import { registerReport } from './report';
import { registerSearch } from './search';
import type { LspSession } from './session';
import { SHEET_SCHEME } from './sheet-uri';
import { registerSheets } from './sheets';
import { registerStatus } from './status';
import { registerSuggestConcepts } from './suggest-concepts';
import { registerUseChanges } from './use-changes';

const FEATURES: ((session: LspSession) => void)[] = [
  registerStatus,
  registerDiagnostics,
  registerCompletion,
  registerHover,
  registerCodeActions,
  registerChecklists,
  registerSuggestConcepts,
  registerSearch,
  registerNavigation,
  registerCodeLens,
  registerConcepts,
  registerUseChanges,
  registerLinks,
  registerAuthoring,
  registerAdopt,
  registerAssistants,
  registerRename,
  registerReplaceEverywhere,
  registerSheets,
  registerReport,
];

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  completionProvider: { triggerCharacters: ['[', '(', '`', '<', ':', '"'] },
  hoverProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, LINK_TERMS_KIND] },
  executeCommandProvider: { commands: [IGNORE_TERM_COMMAND] },
  definitionProvider: true,
  referencesProvider: true,
  workspaceSymbolProvider: true,
  documentLinkProvider: {},
  codeLensProvider: {},
  renameProvider: { prepareProvider: true },
  workspace: {
    workspaceFolders: { supported: true, changeNotifications: true },
    textDocumentContent: { schemes: [SHEET_SCHEME] },
    fileOperations: {
      willRename: {
        filters: [
          { scheme: 'file', pattern: { glob: '**/*.{md,markdown}', matches: 'file', options: { ignoreCase: true } } },
          { scheme: 'file', pattern: { glob: '**', matches: 'folder' } },
          { scheme: 'file', pattern: { glob: '**', matches: 'file' } },
        ],
      },
    },
  },
};

/** Serves one client. `files` defaults to the disk. */
export function serveLsp(connection: Connection, { configPath, files }: { configPath?: string; files?: Files }): void {
  connection.onInitialize((params) => {
    const { trusted, ripgrepPath, sendsHttp } = (params.initializationOptions ?? {}) as InitializationOptions;
    const client = abilitiesOf(params);
    const watchedBy = client.reportsFileEvents ? 'client' : 'server';
    const workspace = new Workspace({ trusted: trusted === true, configPath, ripgrepPath, files, watchedBy });
    const documents = new Documents(connection, workspace);
    const session = { connection, workspace, documents, client, reporter: new OmissionReporter(connection) };
    // HTTP requests wait for this, since the client accepts no request before it has sent `initialized`.
    let onInitialized = (): void => {};
    if (sendsHttp) sendThroughEditor(connection, new Promise((resolve) => (onInitialized = resolve)));
    registerFolders(session, params, onInitialized);
    for (const register of FEATURES) register(session);
    return { capabilities: CAPABILITIES, serverInfo: { name: 'terraphim-lens', version } };
  });
  connection.listen();
}
