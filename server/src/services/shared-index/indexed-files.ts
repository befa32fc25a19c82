/** What an index holds of one repository. This is all the state that a push has. */
import { valueAt } from '../../core/text/json';
import { notUnderstood, textAt } from '../remote/replies';
import { OPENSEARCH } from '../remote/opensearch/cluster';
import type { Ask } from './own-index';
import { Incomplete, type Patience } from './patience';

/** A page fits in a reply even if its paths have 2,000 bytes each. */
const PAGE_SIZE = 5000;

export interface Destination {
  ask: Ask;
  patience: Patience;
  index: string;
  repo: string;
}

/** Each file's hash, by its path. */
export async function indexedFiles(destination: Destination): Promise<Map<string, string>> {
  await refresh(destination);
  const hashes = new Map<string, string>();
  for (let after: string[] | undefined; ;) {
    // A hit's sort values are read from columns, which is much quicker than loading its text.
    const reply = await search(destination, {
      size: PAGE_SIZE,
      sort: ['path', 'hash'],
      search_after: after,
      stored_fields: '_none_',
      track_total_hits: false,
    });
    const hits = valueAt(reply, 'hits', 'hits') ?? [];
    if (!Array.isArray(hits)) throw notUnderstood(OPENSEARCH);
    for (const hit of hits) {
      const [path, hash] = [textAt(hit, 'sort', 0), textAt(hit, 'sort', 1)];
      if (path === undefined || hash === undefined) throw notUnderstood(OPENSEARCH);
      hashes.set(path, hash);
      after = [path, hash];
    }
    if (hits.length < PAGE_SIZE) return hashes;
  }
}

export async function countIndexed(destination: Destination): Promise<number> {
  await refresh(destination);
  const count = valueAt(await search(destination, { size: 0, track_total_hits: true }), 'hits', 'total', 'value');
  if (typeof count !== 'number') throw notUnderstood(OPENSEARCH);
  return count;
}

/** Makes the latest writes visible to a search, such as those of a push that was killed a moment ago. */
function refresh({ ask, patience, index }: Destination): Promise<void> {
  return patience.retrying(async () => {
    const reply = await ask({ method: 'POST', path: `/${index}/_refresh` });
    // The total includes replicas that have no node, so only the failures are checked.
    if (shardCount(reply, 'failed') > 0) throw new Incomplete(`Some shards of “${index}” could not be refreshed.`);
  });
}

function search({ ask, patience, index, repo }: Destination, body: object): Promise<unknown> {
  return patience.retrying(async () => {
    const reply = await ask({
      method: 'POST',
      path: `/${index}/_search`,
      // A replica that copies segments may lag behind its primary.
      params: { preference: '_primary', filter_path: 'timed_out,_shards,hits.total,hits.hits.sort' },
      body: { ...body, query: { bool: { filter: { term: { repo } } } } },
    });
    const isWhole = shardCount(reply, 'failed') === 0 && shardCount(reply, 'successful') === shardCount(reply, 'total');
    if (!isWhole || valueAt(reply, 'timed_out'))
      throw new Incomplete(`Some shards of “${index}” did not answer, so its list of files is not complete.`);
    return reply;
  });
}

function shardCount(reply: unknown, kind: 'total' | 'successful' | 'failed'): number {
  const count = valueAt(reply, '_shards', kind);
  if (typeof count !== 'number') throw notUnderstood(OPENSEARCH);
  return count;
}
