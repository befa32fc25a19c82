import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createMessageConnection, Emitter } from 'vscode-languageserver-protocol/node';
import {
  SelectRoleRequest,
  StatusNotification,
  type FolderStatus,
  type InitializationOptions,
} from '../../../server/src/protocol';
import { AGENT } from '../../support/server';

/** The built server, behind the part of the client's `ServerConnection` that the views use. */
export class BuiltServer {
  statuses: FolderStatus[] = [];
  readonly #status = new Emitter<FolderStatus[]>();
  readonly onStatus = this.#status.event;
  readonly fromProtocol = { asRange: (range) => range };
  readonly #child;
  readonly #connection;

  constructor(env: Record<string, string>) {
    const { PATH, SystemRoot } = process.env;
    this.#child = spawn(process.execPath, [AGENT, 'lsp', '--stdio'], { env: { PATH, SystemRoot, ...env } });
    this.#connection = createMessageConnection(this.#child.stdout, this.#child.stdin);
    this.onNotification(StatusNotification, ({ folders }) => this.#status.fire((this.statuses = folders)));
    this.#connection.listen();
  }

  /** Ends once the server has read the folders' graphs. */
  async open(workspaceFolders: { name: string; uri: string }[], initializationOptions: InitializationOptions) {
    const read = new Promise((resolve) => this.onStatus(resolve));
    const client = { processId: null, rootUri: null, capabilities: {}, initializationOptions };
    await this.#connection.sendRequest('initialize', { ...client, workspaceFolders });
    await this.#connection.sendNotification('initialized', {});
    if (workspaceFolders.length > 0) await read;
  }

  request({ method }, params, ...token) {
    return this.#connection.sendRequest(method, params, ...token);
  }

  notify({ method }, params) {
    void this.#connection.sendNotification(method, params);
  }

  onNotification({ method }, handler) {
    return this.#connection.onNotification(method, handler);
  }

  activeFolder() {
    return this.statuses[0];
  }

  selectRole(folder: string, role: string) {
    return this.request(SelectRoleRequest, { folder, role });
  }

  async stop() {
    this.#connection.dispose();
    if (this.#child.kill()) await once(this.#child, 'exit');
  }
}
