/** What all services share in asking over HTTP and in reading what comes back. */
import { valueAt } from '../../core/text/json';
import { httpUrl, type HttpReply } from '../../host/http';
import type { RemoteNotice } from './remote-haystack';

const MAX_QUOTED = 200;

/** Its message is shown to the user. */
export class RemoteFailure extends Error {
  status?: number;
  retryAfter?: string;

  constructor(
    readonly kind: Exclude<RemoteNotice['kind'], 'info'>,
    message: string,
  ) {
    super(message);
  }
}

export function notUnderstood(service: string): RemoteFailure {
  return new RemoteFailure(
    'not-understood',
    `${service} sent a reply that could not be read. The service may have changed, or a proxy or sign-in page is in the way.`,
  );
}

export function rateLimited(service: string, retryAfter?: string): RemoteFailure {
  return Object.assign(new RemoteFailure('rate-limited', `${service} has had too many requests.`), { retryAfter });
}

/** Throws unless the status is a success. `reason` is what the service gave as the cause. */
export function checkStatus(service: string, reply: HttpReply, reason?: string): void {
  if (reply.status < 200 || reply.status > 299)
    throw Object.assign(failureOf(service, reply, reason), { status: reply.status });
}

function failureOf(service: string, { status, headers, text }: HttpReply, reason?: string): RemoteFailure {
  // A bot check can come as a 429, but waiting does not lift it.
  if (headers['x-vercel-mitigated'] || /Security Checkpoint|"code"\s*:\s*"challenge"/.test(text))
    return new RemoteFailure('blocked', `${service} blocked the request with a bot check. Trying again will not help.`);
  if (status === 429 || (status === 503 && headers['retry-after'])) return rateLimited(service, headers['retry-after']);
  if (status === 401 || status === 403)
    return new RemoteFailure('blocked', `${service} refused access (HTTP ${status}).`);
  if (status === 408 || status === 504)
    return new RemoteFailure('slow', `${service} took too long and gave up (HTTP ${status}).`);
  if (status === 404 && !reason)
    return new RemoteFailure(
      'failed',
      `${service} was not found at its address (HTTP 404). Check the address in the config.`,
    );
  const what = status >= 500 ? 'had a server error' : 'rejected the request';
  return new RemoteFailure('failed', `${service} ${what} (HTTP ${status})${reason ? `: ${shorten(reason)}` : '.'}`);
}

/** Text from a service, on one line and cut to fit a title or a notice. */
export function shorten(text: string, limit = MAX_QUOTED): string {
  const characters = [
    ...text
      .trim()
      .slice(0, limit * 4)
      .replace(/\s+/g, ' '),
  ];
  return characters.slice(0, limit).join('') + (characters.length > limit ? '…' : '');
}

/** `path` below a configured location, which may have a path of its own. */
export function endpoint(location: string, path: string, params?: URLSearchParams): string {
  const { origin, pathname } = httpUrl(location);
  return `${origin}${pathname.replace(/\/+$/, '')}${path}${params ? `?${params.toString()}` : ''}`;
}

export function textAt(json: unknown, ...path: (string | number)[]): string | undefined {
  const value = valueAt(json, ...path);
  return typeof value === 'string' ? value : undefined;
}

/**
 * Reads a list, skipping unreadable items. It throws if none is readable, so that this is not mistaken for no results.
 */
export function readList<T>(service: string, list: unknown, read: (item: unknown) => T | undefined): T[] {
  if (!Array.isArray(list)) throw notUnderstood(service);
  const items = list.map((item) => read(item)).filter((item) => item !== undefined);
  if (items.length === 0 && list.length > 0) throw notUnderstood(service);
  return items;
}
