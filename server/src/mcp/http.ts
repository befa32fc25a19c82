import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { LRUCache } from 'lru-cache';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import http, { type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { UserError } from '../host/user-error';
import { refusalOf, type Refusal } from './access';
import { createServer } from './server';
import type { McpSession } from './session';

/** Node's `fetch`, which the SDK's client uses, drops a stream that is silent for five minutes. */
const KEEP_ALIVE_MS = 30_000;
/** Few clients end their session, so at this limit the one that has been idle longest is closed. */
const MOST_SESSIONS = 1000;
const ENDED: Refusal = { status: 404, message: 'That session has ended. Connect again.' };

/** Serves Streamable HTTP at /mcp and the older SSE transport at /sse. Gives the origin that it listens at. */
export async function serveHttp(session: McpSession, address: URL, token: string | undefined): Promise<string> {
  const streams = new Map<string, SSEServerTransport>();
  const clients = new LRUCache<string, StreamableHTTPServerTransport>({
    max: MOST_SESSIONS,
    dispose: (transport, _, reason) => reason === 'evict' && void transport.close(),
  });

  async function route(request: IncomingMessage, response: ServerResponse): Promise<Refusal | void> {
    const { pathname, searchParams } = new URL(request.url ?? '', address);
    switch (`${request.method} ${pathname.replace(/\/$/, '')}`) {
      case 'POST /mcp':
      case 'DELETE /mcp':
        return answerStreamable(session, clients, request, response);
      case 'GET /sse':
        return openStream(session, streams, response);
      case 'POST /message':
        return streams.get(searchParams.get('sessionId') ?? '')?.handlePostMessage(request, response) ?? ENDED;
      default:
        return {
          // A client that tries Streamable HTTP at /sse falls back on this.
          status: /^\/(?:mcp|sse|message)\/?$/.test(pathname) ? 405 : 404,
          message: 'POST to /mcp for Streamable HTTP, or GET /sse for SSE.',
        };
    }
  }

  const server = http.createServer((request, response) => {
    void Promise.resolve(refusalOf(request.headers, token) ?? route(request, response))
      .catch((error: Error) => ({ status: 400, message: error.message }))
      .then((refusal) => refusal && refuse(response, refusal));
  });
  try {
    await once(server.listen(Number(address.port || 80), address.hostname.replace(/^\[|\]$/g, '')), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UserError(`Cannot listen at ${address.host} (${code}). Give another address with --bind.`);
  }
  return `http://${address.hostname}:${(server.address() as AddressInfo).port}`;
}

/** A request that names no session can only begin one. The transport refuses any other. */
async function answerStreamable(
  session: McpSession,
  clients: LRUCache<string, StreamableHTTPServerTransport>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<Refusal | void> {
  const id = request.headers['mcp-session-id']?.toString();
  if (id) return clients.get(id)?.handleRequest(request, response) ?? ENDED;
  const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: (newId) => void clients.set(newId, transport),
    onsessionclosed: (oldId) => void clients.delete(oldId),
  });
  await createServer(session).connect(transport);
  await transport.handleRequest(request, response);
}

async function openStream(
  session: McpSession,
  streams: Map<string, SSEServerTransport>,
  response: ServerResponse,
): Promise<void> {
  const transport = new SSEServerTransport('/message', response);
  const keepAlive = setInterval(() => response.write(':\n\n'), KEEP_ALIVE_MS);
  streams.set(transport.sessionId, transport);
  response.on('close', () => {
    clearInterval(keepAlive);
    streams.delete(transport.sessionId);
  });
  await createServer(session).connect(transport);
}

function refuse(response: ServerResponse, { status, message }: Refusal): void {
  if (response.headersSent) return void response.end();
  response
    .writeHead(status, { 'content-type': 'application/json', ...(status === 401 && { 'www-authenticate': 'Bearer' }) })
    .end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32000, message } }));
}
