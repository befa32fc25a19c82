/**
 * As much of the `vscode` module as the client's search, graph, report and roles code needs, with no editor behind it.
 * What only an editor can do, such as drawing a document, is left out: that is tested in test/editor.
 */
import path from 'node:path';
import { URI, Utils } from 'vscode-uri';

import { Emitter } from 'vscode-languageserver-protocol/node';

export { CancellationTokenSource, Emitter as EventEmitter } from 'vscode-languageserver-protocol/node';

export const Uri = { file: URI.file, parse: URI.parse, joinPath: Utils.joinPath };
export const Disposable = { from: (...parts) => ({ dispose: () => parts.forEach((part) => part.dispose()) }) };
export const ViewColumn = { Active: -1, Beside: -2 };
export const OverviewRulerLane = { Center: 2 };
export class Range {}
export class ThemeIcon {}
export class ThemeColor {}

/** Takes a listener or a provider that only an editor would call. */
export const unused = () => ({ dispose() {} });

/** What the client has registered, asked for and said, for the tests to act on. */
export const workbench = {
  commands: new Map(),
  viewProviders: new Map(),
  /** Gives the panel that the client makes next. */
  nextPanel: undefined,
  errors: [] as string[],
  messages: [] as string[],
  /** The addresses of the documents that were shown, and of the pages that went to the browser. */
  opened: [] as string[],
  /** Fire it with a file's URI, as the editor's watcher would. */
  fileEvents: new Emitter<URI>(),
};

function register(registry: Map<string, unknown>, id: string, entry: unknown) {
  registry.set(id, entry);
  return { dispose: () => registry.delete(id) };
}

export const commands = {
  registerCommand: (id, run) => register(workbench.commands, id, run),
  async executeCommand(id, ...args) {
    if (id === 'setContext') return;
    if (id === 'vscode.open') return workbench.opened.push(args[0]);
    if (!workbench.commands.has(id)) throw new Error(`The command ${id} needs a real editor.`);
    return workbench.commands.get(id)(...args);
  },
};

export const window = {
  registerWebviewViewProvider: (id, provider) => register(workbench.viewProviders, id, provider),
  registerWebviewPanelSerializer: unused,
  createWebviewPanel: () => workbench.nextPanel,
  showTextDocument: (uri) => workbench.opened.push(uri.toString(true)),
  showErrorMessage: (message) => workbench.errors.push(message),
  showInformationMessage: (message) => workbench.messages.push(message),
  showWorkspaceFolderPick: () => workspace.workspaceFolders.at(-1),
  tabGroups: { all: [] },
  createTextEditorDecorationType: unused,
  onDidChangeActiveTextEditor: unused,
};

export const workspace = {
  workspaceFolders: undefined as { name: string; uri: URI }[] | undefined,
  getWorkspaceFolder: ({ path: file }) =>
    workspace.workspaceFolders?.find(({ uri }) => `${file}/`.startsWith(`${uri.path}/`)),
  asRelativePath({ path: file }: URI) {
    const folder = workspace.getWorkspaceFolder({ path: file });
    return folder ? path.posix.relative(folder.uri.path, file) : file;
  },
  createFileSystemWatcher: () => ({
    ...unused(),
    onDidCreate: unused,
    onDidChange: unused,
    onDidDelete: workbench.fileEvents.event,
  }),
  registerTextDocumentContentProvider: unused,
  onDidChangeTextDocument: unused,
  onDidCloseTextDocument: unused,
  onDidChangeWorkspaceFolders: unused,
};

export const languages = { registerDocumentLinkProvider: unused };
