import { parseJson } from '../../../core/text/json';
import { fetchStream, textOf, type HttpRequest } from '../../../host/http';
import type { Credentials } from '../credentials';
import { checkStatus, endpoint, notUnderstood, RemoteFailure, textAt } from '../replies';

export const OPENSEARCH = 'OpenSearch';

export interface ClusterRequest {
  method: HttpRequest['method'];
  /** Below the cluster's address, and already encoded. */
  path: string;
  params?: Record<string, string>;
  /** Sent as JSON. A string is sent as it is, as the lines of a bulk request. */
  body?: object | string;
  timeoutMs: number;
  signal?: AbortSignal;
}

/** Resolves to the reply's JSON. Throws a `RemoteFailure` or an `HttpFailure`, whose message holds no credentials. */
export type Cluster = (request: ClusterRequest) => Promise<unknown>;

/** Narrower than OpenSearch's rule, so that a name never reads as a pattern, a list or a path. */
export function isIndexName(name: string): boolean {
  return /^[a-z\d][a-z\d._-]{0,254}$/.test(name);
}

/** Whether a 404 means that the index is missing. Any other 404 means that the address is wrong. */
export function isMissingIndex(error: unknown): boolean {
  return error instanceof RemoteFailure && error.status === 404 && error.message.includes('no such index');
}

export function clusterAt(location: string, credentials: Credentials): Cluster {
  return async ({ path, params, body, ...request }) => {
    const isBulk = typeof body === 'string';
    const { pieces, ...head } = await fetchStream(endpoint(location, path, params && new URLSearchParams(params)), {
      ...request,
      headers: {
        accept: 'application/json',
        'content-type': isBulk ? 'application/x-ndjson' : 'application/json',
        ...credentials.headers,
      },
      body: isBulk ? body : body && JSON.stringify(body),
    });
    const text = await textOf(pieces);
    const json = parseJson(text);
    const reason =
      textAt(json, 'error', 'root_cause', 0, 'reason') ?? textAt(json, 'error', 'reason') ?? textAt(json, 'error');
    checkStatus(OPENSEARCH, { ...head, text }, credentials.hideIn(reason));
    if (json === undefined) throw notUnderstood(OPENSEARCH);
    return json;
  };
}
