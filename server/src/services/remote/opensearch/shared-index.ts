/** Opens the index that a haystack names, and explains what goes wrong in reaching it. */
import { randomUUID } from 'node:crypto';
import { valueAt } from '../../../core/text/json';
import type { Haystack } from '../../../project/role';
import { clusterAt, isIndexName, isMissingIndex, OPENSEARCH } from './cluster';
import { whyUnusable } from './version';
import { CHECK_CREDENTIALS, credentialsOf } from '../credentials';
import { startTimeLimit } from '../parameters';
import type { RemoteNotice } from '../remote-haystack';
import { RemoteFailure, shorten } from '../replies';

export type IndexSearch = (body: object) => Promise<unknown>;

/** Whether all requests share the source's time limit, or each gets the whole of it. */
type TimeLimit = 'all' | 'each';

type Ask = (api: '_mapping' | '_search', body?: object) => Promise<unknown>;

/** The shards get only this share of the remaining time, so that their partial results can still arrive. */
const SHARDS_SHARE = 0.7;
/**
 * Sends all of this process's searches to the same shard copies. Copies break ties differently, which would upset
 * paging.
 */
const PREFERENCE = randomUUID();

/** Checks that the index is one that this release can search. */
export async function openIndex(
  haystack: Haystack,
  signal?: AbortSignal,
  limit: TimeLimit = 'all',
): Promise<IndexSearch> {
  const name = haystack.parameters.index?.trim() ?? '';
  if (!isIndexName(name)) {
    const fault = name ? `“${shorten(name)}” is not the name of one index.` : `The ${OPENSEARCH} source has no index.`;
    throw failed(`${fault} Set "index" in its extra_parameters to the name that \`index push\` was given.`);
  }
  const ask = connect(haystack, name, limit, signal);
  try {
    const fault = whyUnusable(name, await ask('_mapping'));
    if (fault) throw failed(fault);
  } catch (error) {
    // Go on after a 403, since a user who may only search is not allowed to read the mapping.
    if (!(error instanceof RemoteFailure && error.status === 403)) throw explained(error, name);
  }
  return (body) => ask('_search', body).catch((error: unknown) => Promise.reject(explained(error, name)));
}

/** Notices for a reply that is incomplete. `ifSlow` is the advice to give if time ran out. */
export function gapsIn(reply: unknown, ifSlow: string): RemoteNotice[] {
  const [total = 0, answered = 0] = ['total', 'successful'].map((name) => Number(valueAt(reply, '_shards', name)));
  const gaps: RemoteNotice[] = [];
  if (answered < total) {
    const message = `Only ${answered} of the index's ${total} shards answered, so results may be missing. Check the cluster's health.`;
    gaps.push({ kind: 'failed', message });
  }
  if (valueAt(reply, 'timed_out') === true)
    gaps.push({ kind: 'slow', message: `${OPENSEARCH} ran out of time, so results may be missing. ${ifSlow}` });
  return gaps;
}

function connect(haystack: Haystack, name: string, limit: TimeLimit, signal?: AbortSignal): Ask {
  const cluster = clusterAt(haystack.location, credentialsOf(haystack.parameters));
  const timeLeft = startTimeLimit(haystack);
  return (api, body) => {
    const timeoutMs = limit === 'all' ? timeLeft() : startTimeLimit(haystack)();
    const params = body && { timeout: `${Math.ceil(timeoutMs * SHARDS_SHARE)}ms`, preference: PREFERENCE };
    return cluster({ method: body ? 'POST' : 'GET', path: `/${name}/${api}`, params, body, timeoutMs, signal });
  };
}

function explained(error: unknown, name: string): Error {
  if (!(error instanceof RemoteFailure)) return error as Error;
  if (isMissingIndex(error)) {
    const advice = 'Check "index" in the config, or fill it with `terraphim-agent index push`.';
    return failed(`${OPENSEARCH} has no index “${name}”. ${advice}`);
  }
  if (error.kind !== 'blocked') return error;
  return new RemoteFailure('blocked', `${error.message} ${CHECK_CREDENTIALS}`);
}

function failed(message: string): RemoteFailure {
  return new RemoteFailure('failed', message);
}
