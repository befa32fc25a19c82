import type { Readable } from 'node:stream';
import type * as Undici from 'undici';
import type { Dispatcher } from 'undici';
import { proxyError, proxyReply } from './proxy';

export const MAX_REPLY_BYTES = 10 * 2 ** 20;
const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
export const MAX_WAIT_MS = 10_000;

export interface HttpRequest {
  method?: 'GET' | 'POST' | 'PUT';
  headers?: Record<string, string>;
  body?: string;
  /** The limit for the whole exchange, including the body. At most 10 s. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

export interface HttpReply {
  status: number;
  /** By lower-case name. */
  headers: Record<string, string | undefined>;
  text: string;
}

type Reply = Omit<HttpReply, 'text'>;

export interface HttpStream extends Reply {
  pieces: AsyncIterable<string>;
}

/** Sends one request, and follows no redirect. */
type Transport = (
  url: URL,
  request: { method: string; headers: Record<string, string>; body?: string; signal: AbortSignal },
) => Promise<{ status: number; headers: Record<string, string | string[] | undefined>; body: Readable }>;

/** Its message is a sentence for the user. Of the request it names the host alone, as the rest may hold a token. */
export class HttpFailure extends Error {
  constructor(
    readonly kind: 'offline' | 'slow' | 'failed' | 'cancelled',
    message: string,
  ) {
    super(message);
  }
}

/**
 * Any status counts as a reply. A redirect is followed only within the origin, so that no other host gets the request.
 */
export async function fetchText(address: string, request: HttpRequest = {}): Promise<HttpReply> {
  const timeoutMs = Math.min(request.timeoutMs ?? MAX_WAIT_MS, MAX_WAIT_MS);
  const { status, headers, pieces } = await fetchStream(address, { ...request, timeoutMs });
  return { status, headers, text: await textOf(pieces) };
}

/** As `fetchText`, for a file that need not be text. */
export async function fetchBytes(address: string, request: HttpRequest = {}): Promise<Reply & { bytes: Uint8Array }> {
  const { body, ...reply } = await exchange(address, { ...request, timeoutMs: MAX_WAIT_MS });
  const chunks: Buffer[] = [];
  for await (const chunk of body) chunks.push(chunk);
  return { ...reply, bytes: Buffer.concat(chunks) };
}

/** As `fetchText`, for a slow reply: `timeoutMs` has no upper bound. */
export async function fetchStream(address: string, request: HttpRequest & { timeoutMs: number }): Promise<HttpStream> {
  const { body, ...reply } = await exchange(address, request);
  return { ...reply, pieces: decoded(body) };
}

async function exchange(
  address: string,
  request: HttpRequest & { timeoutMs: number },
): Promise<Reply & { body: AsyncIterable<Buffer> }> {
  let url = httpUrl(address);
  const timeout = AbortSignal.timeout(Math.ceil(request.timeoutMs));
  const signal = request.signal ? AbortSignal.any([request.signal, timeout]) : timeout;
  const explained = (error: unknown): HttpFailure => {
    if (error instanceof HttpFailure) return error;
    if (request.signal?.aborted) return new HttpFailure('cancelled', 'The request was cancelled.');
    if (timeout.aborted) return new HttpFailure('slow', `${url.host} did not answer in time.`);
    return connectionFailure(url, error);
  };
  try {
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const response = await untilAborted(send(url, { ...request, signal }), signal);
      const { status } = response;
      const headers = Object.fromEntries(
        Object.entries(response.headers).map(([name, value]) => [name, value?.toString()]),
      );
      const refusal = proxyReply(url, status, headers);
      const location = REDIRECTS.has(status) ? headers.location : undefined;
      if (!refusal && !location) return { status, headers, body: withinLimit(response.body, url, explained) };
      response.body.on('error', () => {}).destroy();
      if (refusal) throw new HttpFailure(refusal.kind, refusal.message);
      url = redirectTarget(url, location!);
    }
    throw new HttpFailure('failed', `${url.host} redirects in a loop.`);
  } catch (error) {
    throw explained(error);
  }
}

export async function textOf(pieces: AsyncIterable<string>): Promise<string> {
  let text = '';
  for await (const piece of pieces) text += piece;
  return text;
}

export function httpUrl(address: string): URL {
  const url = URL.parse(address);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new HttpFailure('failed', 'The address in the config is not a URL. It must start with https:// or http://.');
}

let editor: Transport | undefined;

/** From now on `transport` sends every request that a proxy or a certificate could matter to. */
export function sendThrough(transport: Transport): void {
  editor = transport;
}

function send(
  url: URL,
  { method = 'GET', headers, body, signal }: HttpRequest & { signal: AbortSignal },
): ReturnType<Transport> {
  const isPlainAndNear = url.protocol === 'http:' && isLoopback(url);
  const transport = editor && !isPlainAndNear ? editor : sendOurselves;
  // A user name and a password in an address are never sent.
  const bare = new URL(url.origin + url.pathname + url.search);
  return transport(bare, { method, headers: { 'user-agent': 'terraphim-lens', ...headers }, body, signal });
}

const sendOurselves: Transport = async (url, request) => {
  const dispatcher = await dispatcherFor(url);
  const { statusCode, headers, body } = await dispatcher.request({
    ...request,
    origin: url.origin,
    path: url.pathname + url.search,
  });
  return { status: statusCode, headers, body };
};

async function* decoded(body: AsyncIterable<Buffer>): AsyncIterable<string> {
  const decoder = new TextDecoder();
  for await (const chunk of body) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

async function* withinLimit(
  body: AsyncIterable<Buffer>,
  url: URL,
  explained: (error: unknown) => HttpFailure,
): AsyncIterable<Buffer> {
  let size = 0;
  try {
    for await (const chunk of body) {
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) throw new HttpFailure('failed', `${url.host} sent more than the limit of 10 MiB.`);
      yield chunk;
    }
  } catch (error) {
    throw explained(error);
  }
}

export function isLoopback(url: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
}

let direct: Dispatcher | undefined;
let proxied: Dispatcher | undefined;

/** Loopback requests bypass the proxy, which cannot reach this machine's ports and should not see their tokens. */
async function dispatcherFor(url: URL): Promise<Dispatcher> {
  // A bundled CommonJS package arrives as the default export, whose declared type lacks the proxy agent.
  const { Agent, EnvHttpProxyAgent } = (await import('undici')).default as unknown as typeof Undici;
  if (isLoopback(url)) return (direct ??= new Agent());
  // Plain http is handed to the proxy whole, as most proxies allow a tunnel only to the port of https.
  return (proxied ??= new EnvHttpProxyAgent({ proxyTunnel: false }));
}

/** undici notices an abort only once it is connected, and connecting can hang. */
function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(new Error('aborted'));
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

function redirectTarget(from: URL, location: string): URL {
  const target = URL.parse(location, from.href);
  if (target?.origin === from.origin) return target;
  const elsewhere = target?.host ? target.origin : 'another address';
  throw new HttpFailure(
    'failed',
    `${from.host} redirects to ${elsewhere}, which was not contacted. If you trust it, put it in the config.`,
  );
}

function connectionFailure(url: URL, error: unknown): HttpFailure {
  const ofProxy = proxyError(url, error);
  if (ofProxy) return new HttpFailure(ofProxy.kind, ofProxy.message);
  // Only the code is used, since an error's own message may quote the request.
  const code = String((error as { code?: unknown }).code);
  if (/TIMEOUT|ETIMEDOUT/.test(code)) return new HttpFailure('slow', `${url.host} did not answer in time.`);
  if (/SELF_SIGNED|ISSUER_CERT|LEAF_SIGNATURE/.test(code)) {
    const advice = `If you trust its certificate's issuer, name that one's PEM file in NODE_EXTRA_CA_CERTS.`;
    return new HttpFailure('failed', `No secure connection to ${url.host} could be made (${code}). ${advice}`);
  }
  if (/CERT|TLS|SSL|SIGNATURE|EPROTO/.test(code))
    return new HttpFailure('failed', `No secure connection to ${url.host} could be made (${code}).`);
  if (/INVALID_(ARG|URL|CHAR)/.test(code))
    return new HttpFailure('failed', `The request to ${url.host} is not valid. Check the token and the proxy setting.`);
  return new HttpFailure('offline', `${url.host} cannot be reached. Check your connection and proxy, and the address.`);
}
