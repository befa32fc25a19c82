import { Readable } from 'node:stream';
import { CancellationTokenSource, type Connection } from 'vscode-languageserver/node';
import { MAX_REPLY_BYTES, sendThrough } from '../host/http';
import { SendHttpRequest } from '../protocol';

/** Has the client send the server's requests, since only it has the system's proxy and certificates. */
export function sendThroughEditor(connection: Connection, initialized: Promise<void>): void {
  sendThrough(async (url, { signal, ...request }) => {
    await initialized;
    signal.throwIfAborted();
    const cancellation = new CancellationTokenSource();
    signal.addEventListener('abort', () => cancellation.cancel());
    const params = { ...request, url: url.href, mostBytes: MAX_REPLY_BYTES };
    const reply = await connection.sendRequest(SendHttpRequest, params, cancellation.token);
    if ('error' in reply) throw Object.assign(new Error(), reply.error);
    return { status: reply.status, headers: reply.headers, body: Readable.from([Buffer.from(reply.base64, 'base64')]) };
  });
}
