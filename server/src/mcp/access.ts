/** Who may talk to the HTTP server. */
import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { isLoopback } from '../host/http';

export interface Refusal {
  status: number;
  message: string;
}

/**
 * A web page can reach a local port, also under a domain name of its own (DNS rebinding). So both Origin and Host must
 * name this machine. With a token any Host is accepted, since other machines know this one by names that we cannot list.
 */
export function refusalOf(
  { host = '', origin, authorization = '' }: IncomingHttpHeaders,
  token: string | undefined,
): Refusal | undefined {
  if (origin !== undefined && !namesThisMachine(origin))
    return { status: 403, message: 'A page from another machine may not use this server.' };
  if (token === undefined)
    return namesThisMachine(`http://${host}`)
      ? undefined
      : { status: 403, message: 'Address this server as localhost, or start it with TERRAPHIM_MCP_TOKEN set.' };
  const given = /^Bearer +(.*)$/i.exec(authorization)?.[1] ?? '';
  if (timingSafeEqual(digest(given), digest(token))) return undefined;
  return { status: 401, message: 'Send the value of TERRAPHIM_MCP_TOKEN in the header “Authorization: Bearer …”.' };
}

function namesThisMachine(address: string): boolean {
  const url = URL.parse(address);
  return url !== null && isLoopback(url);
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
