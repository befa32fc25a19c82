import {
  CodeActionKind,
  createConnection,
  TextDocumentSyncKind,
  type ServerCapabilities,
} from 'vscode-languageserver/node';
import { version } from '../../../package.json';
import { Workspace } from '../project/workspace';
import type { InitializationOptions } from '../protocol';
import { registerAuthoring } from './authoring';
import { registerChecklists } from './checklists';
import { IGNORE_TERM_COMMAND, LINK_TERMS_KIND, registerCodeActions } from './code-actions';
import { registerCodeLens } from './code-lens';
import { registerCompletion } from './completion';
import { registerConcepts } from './concepts';
import { registerDiagnostics } from './diagnostics';
import { Documents } from './documents';
import { registerFolders } from './folders';
import { registerHover } from './hover';
import { registerLinks } from './links';
import { registerNavigation } from './navigation';
import { registerRename } from './rename';
import { registerSearch } from './search';
import type { Session } from './session';
import { registerStatus } from './status';
import { registerSuggestConcepts } from './suggest-concepts';

const FEATURES: ((session: Session) => void)[] = [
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
  registerLinks,
  registerAuthoring,
  registerRename,
];

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  completionProvider: { triggerCharacters: ['[', '('] },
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
    fileOperations: {
      willRename: {
        filters: [
          { scheme: 'file', pattern: { glob: '**/*.{md,markdown}', matches: 'file', options: { ignoreCase: true } } },
          { scheme: 'file', pattern: { glob: '**', matches: 'folder' } },
        ],
      },
    },
  },
};

export function serveLsp(configPath: string | undefined): void {
  const connection = process.argv.includes('--node-ipc')
    ? createConnection()
    : createConnection(process.stdin, process.stdout);
  connection.onInitialize((params) => {
    const options = (params.initializationOptions ?? {}) as InitializationOptions;
    const workspace = new Workspace({
      trusted: options.trusted === true,
      configPath,
      ripgrepPath: options.ripgrepPath,
      receivesFileEvents: params.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration === true,
    });
    const session = {
      connection,
      workspace,
      documents: new Documents(connection, workspace),
      client: params.capabilities,
    };
    registerFolders(session, params);
    for (const register of FEATURES) register(session);
    return { capabilities: CAPABILITIES, serverInfo: { name: 'terraphim-lens', version } };
  });
  connection.listen();
}
