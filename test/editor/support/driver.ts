import { build } from 'esbuild';
import { once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import { createMessageConnection, type MessageConnection } from 'vscode-languageserver-protocol/node';
import { writeFiles } from '../../support/server';
import { PATIENCE } from '../../webview/support/browser';

const MANIFEST = {
  publisher: 'test',
  name: 'driver',
  version: '1.0.0',
  engines: { vscode: '^1.101.0' },
  main: 'main.js',
  activationEvents: ['*'],
  capabilities: { untrustedWorkspaces: { supported: true } },
};

/**
 * Lets a test call the editor's API, for the steps that it does not test. Such a call says when it is done, which the
 * command palette does not, and no view that takes the focus can undo it.
 */
export class Driver {
  readonly #server = net.createServer();
  #connection: MessageConnection;

  /** Puts its extension in a profile, and gives the variables that the editor must be started with. */
  async install(profile: string) {
    const folder = path.join(profile, 'extensions/test.driver-1.0.0');
    writeFiles(folder, { 'package.json': JSON.stringify(MANIFEST) });
    await bundleForEditor(path.join(import.meta.dirname, 'driver-extension.ts'), path.join(folder, 'main.js'));
    const socket = path.join(profile, 'driver.sock');
    await once(this.#server.listen(socket), 'listening');
    return { LENS_TEST_DRIVER: socket };
  }

  /** Waits for the extension host of a window that is about to load. */
  async connect() {
    const [socket] = await once(this.#server, 'connection', { signal: AbortSignal.timeout(3 * PATIENCE) });
    const connection = (this.#connection = createMessageConnection(socket, socket));
    connection.onClose(() => connection.dispose());
    connection.listen();
  }

  /** Runs a function in the extension host. It gets the `vscode` module, then `args`, and sees nothing else. */
  evaluate(run: (vscode, ...args) => unknown, ...args) {
    return this.#connection.sendRequest('evaluate', { source: String(run), args });
  }

  /** Loads a bundle in the extension host, and calls its `run`. */
  runModule(file: string) {
    return this.#connection.sendRequest('runModule', { file });
  }

  close() {
    this.#server.close();
  }
}

export function bundleForEditor(entry: string, outfile: string) {
  return build({ entryPoints: [entry], outfile, bundle: true, platform: 'node', external: ['vscode', 'mocha'] });
}
