/** Finds or creates the index that a push writes to, and refuses one that it must not write to. */
import { UserError } from '../../host/user-error';
import { notUnderstood, RemoteFailure, valueAt } from '../remote/replies';
import { isMissingIndex, OPENSEARCH, type ClusterRequest } from '../remote/opensearch/cluster';
import { INDEX_VERSION, indexDefinition } from '../remote/opensearch/schema';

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
  const [index, ...others] = Object.keys(reply ?? {});
  if (!index || !valueAt(reply, index, 'mappings')) throw notUnderstood(OPENSEARCH);
  if (others.length > 0)
    throw new UserError(`“${name}” stands for several indexes: ${[index, ...others].join(', ')}. Push to one of them.`);
  assertVersion(index, valueAt(reply, index, 'mappings', '_meta', 'lens', 'version'));
  return index;
}

export async function createIndex(ask: Ask, name: string): Promise<string> {
  try {
    await ask({ method: 'PUT', path: `/${name}`, body: indexDefinition() });
    return name;
  } catch (error) {
    // Another job may have been quicker.
    const index = error instanceof RemoteFailure && error.status === 400 && (await findIndex(ask, name));
    if (index) return index;
    throw error;
  }
}

function assertVersion(index: string, version: unknown): void {
  if (version === INDEX_VERSION) return;
  throw new UserError(
    typeof version === 'number' && version > INDEX_VERSION
      ? `The index “${index}” was made by a later release of Terraphim Lens. Update this one.`
      : `The index “${index}” was not made by \`index push\`, so it is left alone. Give a name that is not in use.`,
  );
}
