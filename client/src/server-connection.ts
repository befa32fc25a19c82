import * as vscode from 'vscode';
import {
  CloseAction,
  ErrorCodes,
  LanguageClient,
  ResponseError,
  State,
  type Middleware,
  type NotificationType,
  type RequestType,
} from 'vscode-languageclient/node';
import {
  SelectRoleRequest,
  SendHttpRequest,
  StatusNotification,
  type FolderStatus,
  type InitializationOptions,
} from '../../server/src/protocol';
import { sendHttp } from './send-http';
import { forkServer, ripgrepPath, START_UP_SETTINGS } from './server-process';

/** Files and untitled documents of every language, and the commit box. */
const DOCUMENTS = [{ scheme: 'file' }, { scheme: 'untitled' }, { scheme: 'vscode-scm' }];

const SELECTED_ROLES = 'selectedRoles';

/** Logs what the library would show as pop-ups. The status item says when the server is down. */
class QuietClient extends LanguageClient {
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }

  override info(message: string, data?: unknown): void {
    super.info(message, data, false);
  }
}

/** The language server, kept running across crashes and changes of trust or settings. */
export class ServerConnection {
  /** Empty until the graphs are loaded, and while the server is down. */
  statuses: FolderStatus[] = [];
  /** Whether the server has crashed so often that it is no longer restarted. */
  gaveUp = false;
  readonly #status = new vscode.EventEmitter<FolderStatus[]>();
  readonly onStatus = this.#status.event;
  /** Features add their hooks on standard requests here. */
  readonly middleware: Middleware = {};
  readonly log = vscode.window.createOutputChannel('Terraphim Lens', { log: true });
  readonly #client: LanguageClient;
  readonly #memory: vscode.Memento;
  readonly #notifications = new Map<string, vscode.EventEmitter<unknown>>();
  #started: Promise<void> = Promise.resolve();
  /** Aborts the HTTP requests that we sent for the server when it stops, since it can no longer time them out. */
  #serverRun = new AbortController();

  constructor(context: vscode.ExtensionContext) {
    this.#memory = context.workspaceState;
    this.#client = new QuietClient('terraphim', 'Terraphim Lens', () => Promise.resolve(forkServer(context)), {
      documentSelector: DOCUMENTS,
      outputChannel: this.log,
      middleware: this.middleware,
      initializationOptions: (): InitializationOptions => ({
        trusted: vscode.workspace.isTrusted,
        ripgrepPath: ripgrepPath(),
        selectedRoles: this.#memory.get(SELECTED_ROLES),
        hasClientCommands: true,
        sendsHttp: true,
      }),
      initializationFailedHandler: () => false,
    });
    this.#watchCrashes();
    context.subscriptions.push(
      this.log,
      this.#client.onRequest(SendHttpRequest, (params, token) => sendHttp(params, token, this.#serverRun.signal)),
      this.onNotification(StatusNotification, ({ folders }) => this.#setStatuses(folders)),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.restart()),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (START_UP_SETTINGS.some((setting) => event.affectsConfiguration(setting))) this.restart();
      }),
    );
    this.restart();
  }

  /** Turns the protocol's ranges, locations and edits into VS Code's. */
  get fromProtocol(): LanguageClient['protocol2CodeConverter'] {
    return this.#client.protocol2CodeConverter;
  }

  get toProtocol(): LanguageClient['code2ProtocolConverter'] {
    return this.#client.code2ProtocolConverter;
  }

  async request<P, R, E>(type: RequestType<P, R, E>, params: P, token?: vscode.CancellationToken): Promise<R> {
    await this.#started;
    if (this.gaveUp) throw new Error('The Terraphim server has stopped. Restart it from the status bar.');
    try {
      // An undefined token would be sent as a second parameter.
      return await (token
        ? this.#client.sendRequest<R>(type.method, params, token)
        : this.#client.sendRequest<R>(type.method, params));
    } catch (error) {
      if (!(error instanceof ResponseError) || error.code !== ErrorCodes.PendingResponseRejected) throw error;
      throw new Error('The Terraphim server stopped before it answered. Try again.', { cause: error });
    }
  }

  notify<P>(type: NotificationType<P>, params: P): void {
    this.#started
      .then(() => this.#client.sendNotification(type.method, params))
      .catch((error: unknown) => this.#client.error(`Could not send ${type.method}.`, error));
  }

  onNotification<P>(type: NotificationType<P>, handler: (params: P) => void): vscode.Disposable {
    // The library keeps only one handler for each method, so all listeners share an emitter.
    if (!this.#notifications.has(type.method)) {
      const emitter = new vscode.EventEmitter<unknown>();
      this.#notifications.set(type.method, emitter);
      this.#client.onNotification(type.method, (params) => emitter.fire(params));
    }
    return this.#notifications.get(type.method)!.event((params) => handler(params as P));
  }

  /** The folder that holds `uri`, else the first. */
  folderOf(uri: vscode.Uri | undefined): FolderStatus | undefined {
    const folder = uri && vscode.workspace.getWorkspaceFolder(uri)?.uri.toString();
    return this.statuses.find((status) => status.folder === folder) ?? this.statuses[0];
  }

  activeFolder(): FolderStatus | undefined {
    return this.folderOf(vscode.window.activeTextEditor?.document.uri);
  }

  async selectRole(folder: string, role: string): Promise<void> {
    await this.request(SelectRoleRequest, { folder, role });
    await this.#memory.update(SELECTED_ROLES, { ...this.#memory.get<object>(SELECTED_ROLES), [folder]: role });
  }

  restart(): void {
    this.#started = this.#started
      .then(async () => {
        this.gaveUp = false;
        await this.stop();
        await this.#client.start();
      })
      .catch((error: unknown) => this.#client.error('The server did not start.', error));
  }

  async stop(): Promise<void> {
    if (this.#client.state !== State.Running) return;
    await this.#client.stop().catch((error: unknown) => this.#client.error('The server did not stop.', error));
    this.#endRequests();
  }

  /**
   * Aborts the server's HTTP requests. Call it only after the server has gone, or it would report its sources as
   * offline.
   */
  #endRequests(): void {
    this.#serverRun.abort();
    this.#serverRun = new AbortController();
  }

  #watchCrashes(): void {
    const policy = this.#client.createDefaultErrorHandler();
    this.#client.clientOptions.errorHandler = {
      error: (...args) => policy.error(...args),
      closed: async () => {
        this.#endRequests();
        const verdict = await policy.closed();
        this.gaveUp = verdict.action === CloseAction.DoNotRestart;
        this.#setStatuses([]);
        return verdict;
      },
    };
  }

  #setStatuses(statuses: FolderStatus[]): void {
    this.statuses = statuses;
    this.#status.fire(statuses);
  }
}
