/** Finds or creates the index that a push writes to, and refuses one that it must not write to. */
import { UserError } from '../../host/user-error';
import { RemoteFailure } from '../remote/replies';
import { isMissingIndex, type ClusterRequest } from '../remote/opensearch/cluster';
import { indexDefinition } from '../remote/opensearch/schema';
import { whyUnusable } from '../remote/opensearch/version';

/** Sends one request to the cluster, with the push's time limit. */
export type Ask = (request: Omit<ClusterRequest, 'timeoutMs' | 'signal'>) => Promise<unknown>;

/**
 * The index of that name or alias, or undefined if there is none. A push keeps to the index that it found, since an
 * alias may be moved while it runs.
 */
export async function findIndex(ask: Ask, name: string): Promise<string | undefined> {
  let reply: unknown;
  try {
    reply = await ask({ method: 'GET', path: `/${name}/_mapping` });
  } catch (error) {
    if (isMissingIndex(error)) return undefined;
    throw error;
  }
  const indexes = Object.keys(reply ?? {});
  const fault = whyUnusable(name, reply);
  if (indexes.length > 1)
    throw new UserError(`“${name}” stands for several indexes: ${indexes.join(', ')}. Push to one of them.`);
  if (fault) throw new UserError(fault);
  return indexes[0];
}

export async function createIndex(ask: Ask, name: string): Promise<string> {
  try {
    await ask({ method: 'PUT', path: `/${name}`, body: indexDefinition() });
    return name;
  } catch (error) {
    // Another job may have created it first.
    const index = error instanceof RemoteFailure && error.status === 400 && (await findIndex(ask, name));
    if (index) return index;
    throw error;
  }
}
