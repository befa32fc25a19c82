/** A second extension in the tests' editor, which runs what `Driver` sends it. */
import { createRequire } from 'node:module';
import net from 'node:net';
import * as vscode from 'vscode';
import { createMessageConnection } from 'vscode-languageserver-protocol/node';

export function activate() {
  const socket = net.connect(process.env.LENS_TEST_DRIVER);
  const connection = createMessageConnection(socket, socket);
  connection.onRequest('evaluate', async ({ source, args }) => {
    // A round trip to the window, so that whatever a key or a click did there is known here.
    await vscode.commands.executeCommand('noop');
    return new Function(`return ${source}`)()(vscode, ...args);
  });
  connection.onRequest('runModule', ({ file }) => createRequire(file)(file).run());
  connection.listen();
}
