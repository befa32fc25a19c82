import type { Dispatcher } from 'undici';

const MAX_REPLY_BYTES = 10 * 2 ** 20;
const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
export const MAX_WAIT_MS = 10_000;

export interface HttpRequest {
  method?: 'GET' | 'POST';
  headers?: Record<string, string>;
  body?: string;
  /** For the whole exchange, body included. At most 10 s. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

export interface HttpReply {
  status: number;
  /** By lower-case name. */
  headers: Record<string, string | undefined>;
  text: string;
}

/** Its message is a sentence for the user. Of the request it names the host alone, as the rest may hold a token. */
export class HttpFailure extends Error {
  constructor(
    readonly kind: 'offline' | 'slow' | 'failed' | 'cancelled',
    message: string,
  ) {
    super(message);
  }
}

/** Any status is a reply. A redirect is followed only within the origin, so that no other host gets the request. */
export async function fetchText(address: string, request: HttpRequest = {}): Promise<HttpReply> {
  let url = httpUrl(address);
  const timeoutMs = Math.min(request.timeoutMs ?? MAX_WAIT_MS, MAX_WAIT_MS);
  const timeout = AbortSignal.timeout(Math.ceil(timeoutMs));
  const signal = request.signal ? AbortSignal.any([request.signal, timeout]) : timeout;
  try {
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const reply = await untilAborted(exchange(url, { ...request, signal }), signal);
      if (!REDIRECTS.has(reply.status) || !reply.headers.location) return reply;
      url = redirectTarget(url, reply.headers.location);
    }
    throw new HttpFailure('failed', `${url.host} redirects in a circle.`);
  } catch (error) {
    if (error instanceof HttpFailure) throw error;
    if (request.signal?.aborted) throw new HttpFailure('cancelled', 'The request was cancelled.');
    if (timeout.aborted) throw new HttpFailure('slow', `${url.host} did not answer in time.`);
    throw connectionFailure(url, error);
  }
}

export function httpUrl(address: string): URL {
  const url = URL.parse(address);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new HttpFailure('failed', 'The address in the config is not a URL. It must start with https:// or http://.');
}

async function exchange(url: URL, { method = 'GET', headers, body, signal }: HttpRequest): Promise<HttpReply> {
  const dispatcher = await dispatcherFor(url);
  const response = await dispatcher.request({
    origin: url.origin,
    path: url.pathname + url.search,
    method,
    headers: { 'user-agent': 'terraphim-lens', ...headers },
    body,
    signal,
  });
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response.body as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new HttpFailure('failed', `${url.host} sent more than the limit of 10 MiB.`);
    chunks.push(chunk);
  }
  return {
    status: response.statusCode,
    headers: Object.fromEntries(Object.entries(response.headers).map(([name, value]) => [name, value?.toString()])),
    text: new TextDecoder().decode(Buffer.concat(chunks)),
  };
}

let direct: Dispatcher | undefined;
let proxied: Dispatcher | undefined;

/** A proxy cannot reach this machine's own ports, and should not see their tokens. */
async function dispatcherFor(url: URL): Promise<Dispatcher> {
  const { Agent, EnvHttpProxyAgent } = (await import('undici')).default;
  const isThisMachine = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
  return isThisMachine ? (direct ??= new Agent()) : (proxied ??= new EnvHttpProxyAgent());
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
  // The code alone: an error's own message may quote the request.
  const code = String((error as { code?: unknown }).code);
  if (/TIMEOUT|ETIMEDOUT/.test(code)) return new HttpFailure('slow', `${url.host} did not answer in time.`);
  if (/CERT|TLS|SSL|SIGNATURE/.test(code))
    return new HttpFailure('failed', `No secure connection to ${url.host} could be made (${code}).`);
  if (/INVALID_ARG|INVALID_URL/.test(code))
    return new HttpFailure('failed', `The request to ${url.host} is not valid. Check the token and the proxy setting.`);
  return new HttpFailure('offline', `${url.host} cannot be reached. Check your connection and proxy, and the address.`);
}
