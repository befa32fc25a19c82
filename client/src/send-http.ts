import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { TLSSocket } from 'node:tls';
import type { CancellationToken } from 'vscode';
import type { HttpOutcome, HttpParams } from '../../server/src/protocol';

/**
 * Sends one request for the server. VS Code gives an extension the system's proxy and certificates only by patching the
 * `http` and `https` modules and `fetch`. We avoid `fetch` as it tunnels plain http, which proxies refuse.
 */
export async function sendHttp(
  { url, method, headers, body, mostBytes }: HttpParams,
  token: CancellationToken,
  serverStopped: AbortSignal,
): Promise<HttpOutcome> {
  const isSecure = url.startsWith('https:');
  const controller = new AbortController();
  const listener = token.onCancellationRequested(() => controller.abort());
  if (token.isCancellationRequested) controller.abort();
  const signal = AbortSignal.any([controller.signal, serverStopped]);
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      (isSecure ? https : http).request(url, { method, headers, signal }, resolve).on('error', reject).end(body);
    });
    // If a proxy refuses the tunnel, VS Code returns its reply as if it came from the host, but on a plain socket.
    if (isSecure && !(response.socket instanceof TLSSocket)) {
      response.destroy();
      return { error: { proxyStatus: response.statusCode } };
    }
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of response as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((size += chunk.length) > mostBytes) break;
    }
    return {
      status: response.statusCode!,
      headers: response.headers,
      base64: Buffer.concat(chunks).toString('base64'),
    };
  } catch (error) {
    const first: unknown = error instanceof AggregateError ? error.errors[0] : error;
    const { code, hostname, port } = first as { code?: string; hostname?: string; port?: number };
    return { error: { code, hostname, port } };
  } finally {
    listener.dispose();
  }
}
