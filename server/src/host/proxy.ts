/** Distinguishes a proxy's failure from that of the server behind it. */

export interface ProxyFailure {
  kind: 'offline' | 'failed';
  message: string;
}

interface ConnectionError {
  message?: string;
  hostname?: string;
  port?: number;
  /** Set if the editor sent the request, and its proxy refused. */
  proxyStatus?: number;
}

/** The proxy's failure, if this reply came from the proxy itself. */
export function proxyReply(url: URL, status: number, headers: Record<string, unknown>): ProxyFailure | undefined {
  return status === 407 || (status >= 400 && headers['x-squid-error']) ? refusal(url, status) : undefined;
}

/** The proxy's failure, if the proxy caused this error. */
export function proxyError(url: URL, error: unknown): ProxyFailure | undefined {
  // A host name with several addresses gives an error for each.
  const first: unknown = error instanceof AggregateError ? error.errors[0] : error;
  const { message = '', hostname, port, proxyStatus } = first as ConnectionError;
  // undici gives a proxy's status only in its message.
  const status = proxyStatus ?? /^Proxy [\w ]+\((\d{3})\)/.exec(message)?.[1];
  if (status) return refusal(url, Number(status));
  const { address, name, setting } = proxyFor(url);
  if (!address || (hostname !== address.hostname && (String(port) !== address.port || address.port === url.port)))
    return undefined;
  return { kind: 'offline', message: `${name} cannot be reached. Check that it runs, and its address in ${setting}.` };
}

function refusal(url: URL, status: number): ProxyFailure {
  const { name, setting } = proxyFor(url);
  if (status === 407) {
    const advice = `Put them in its address in ${setting}, as http://user:password@host:port.`;
    return { kind: 'failed', message: `${name} needs a valid user name and password (HTTP 407). ${advice}` };
  }
  const what = status >= 500 ? 'could not reach' : 'refused a request to';
  const advice = `If that host needs no proxy, add it to NO_PROXY or VS Code's http.noProxy.`;
  return {
    kind: status >= 500 ? 'offline' : 'failed',
    message: `${name} ${what} ${url.host} (HTTP ${status}). ${advice}`,
  };
}

/**
 * The proxy for a URL. Its `name` has only the host, since the rest may hold a password. A system proxy has no
 * `address`.
 */
function proxyFor({ protocol }: URL): { address: URL | null; name: string; setting: string } {
  // This is the order in which undici reads them.
  const variables = [...(protocol === 'https:' ? ['https_proxy', 'HTTPS_PROXY'] : []), 'http_proxy', 'HTTP_PROXY'];
  const variable = variables.find((name) => process.env[name]) ?? variables[1]!;
  const address = URL.parse(process.env[variable] ?? '');
  return {
    address,
    name: address ? `The proxy ${address.host}` : "The system's proxy",
    setting: `${variable} or VS Code's http.proxy`,
  };
}
